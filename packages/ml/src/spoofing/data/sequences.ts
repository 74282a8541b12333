import type { Tape } from '@lobscope/market/manipulation/tape';
import type { Episode } from '@lobscope/market/manipulation/types';
import type { RuleSignals } from '../evaluation/rules.js';
import type { PartSummary } from '../types.js';
import { countShownEpisodes, type InjectedCopy } from './injected-copies.js';
import { sumTicks } from './split.js';

/** The scaled rows of one tape. No window reaches beyond it. */
export interface Sequence {
  readonly rows: Float32Array;
  readonly ticks: number;
}

/** A sequence with nothing injected, and where it lies among the ticks of its part. */
export interface Original extends Sequence {
  readonly firstTick: number;
  readonly partTicks: number;
}

/** What was injected into one copy of a tape. */
export interface Labels {
  readonly ticks: number;
  /** 1 for a tick of a manipulation. */
  readonly labels: Uint8Array;
  readonly episodes: readonly Episode[];
  readonly episodeOf: Int32Array;
  readonly copy: number;
}

/** All that is needed to mark scores, and to score by the rules. */
export interface Marked extends Labels {
  readonly levelOf: Uint8Array;
  readonly original: Original;
  readonly sourceTickOf: Int32Array;
  readonly seconds: number;
  readonly signals: RuleSignals;
}

export type Labelled = Labels & Sequence;
export type Scored = Marked & Sequence;

export function labelCopy({ episodes, episodeOf, copy }: InjectedCopy): Labels {
  const labels = new Uint8Array(episodeOf.length);
  for (let tick = 0; tick < labels.length; tick++) {
    if (episodeOf[tick] >= 0 && !episodes[episodeOf[tick]].isBenign) labels[tick] = 1;
  }
  return { ticks: labels.length, labels, episodes, episodeOf, copy };
}

export function summarisePart(tapes: readonly Tape[], copies: readonly Labelled[]): PartSummary {
  const total = (countOf: (copy: Labelled) => number): number => copies.reduce((sum, copy) => sum + countOf(copy), 0);
  const positives = total(({ labels }) => labels.reduce((sum, label) => sum + label, 0));
  return {
    events: sumTicks(tapes),
    copies: copies[copies.length - 1].copy + 1,
    episodes: total(countShownEpisodes),
    prevalence: positives / total(({ ticks }) => ticks),
    firstDay: tapes[0].books.day,
    lastDay: tapes[tapes.length - 1].books.day,
  };
}
