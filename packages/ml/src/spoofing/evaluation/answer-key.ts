import { Random } from '@lobscope/market/random';
import { f4, Ranking, type Weighting } from '../../metrics/ranking.js';
import { countShownEpisodes } from '../data/injected-copies.js';
import type { Marked } from '../data/sequences.js';
import { tickScores, windowSums } from '../data/windows.js';
import { WINDOW_EVENTS } from '../settings.js';
import { BOOTSTRAP_DRAWS, type DetectionScores, type Evaluation } from '../types.js';
import { findAlerts, joinScores } from './alerts.js';

const CURVE_POINTS = 50;
const [LEAST_BLOCKS, MOST_BLOCKS] = [10, 50];
const LEAST_BLOCK_TICKS = 10 * WINDOW_EVENTS;

/** An array for each copy, with a score for each of its ticks. */
type TickScores = readonly Float32Array[];

interface BlockDraws {
  readonly blockOfTick: Uint8Array;
  /** For each draw, how often it holds each block. */
  readonly counts: readonly Float64Array[];
}

function scoreAt(ranking: Ranking, threshold: number, weighting?: Weighting): DetectionScores | null {
  const { items, positives, averagePrecision, auroc } = ranking.measure(weighting);
  if (positives === 0) return null;
  const { precision, recall } = ranking.at(threshold, weighting);
  const counts = { events: items, positives, prevalence: positives / items };
  return { ...counts, aucPr: averagePrecision, auroc, f4: f4({ precision, recall }), precision, recall };
}

/** What was injected into the copies of one part, against which scores are marked. Some episode must show. */
export class AnswerKey {
  private readonly labels: Uint8Array;
  private readonly withoutLevelOne: Weighting;
  private readonly draws: BlockDraws | null;

  constructor(readonly copies: readonly Marked[]) {
    this.labels = Uint8Array.from(joinScores(copies.map(({ labels }) => labels)));
    const levels = joinScores(copies.map(({ levelOf }) => levelOf));
    const groups = this.labels.map((label, tick) => Number(label === 1 && levels[tick] === 1));
    this.withoutLevelOne = { groups, weights: [1, 0] };
    this.draws = drawBlocks(copies);
  }

  get episodes(): number {
    return this.copies.reduce((sum, copy) => sum + countShownEpisodes(copy), 0);
  }

  get hiddenEpisodes(): number {
    return this.copies.flatMap(({ episodes }) => episodes).filter(({ isBenign, ticks }) => !isBenign && ticks === 0)
      .length;
  }

  aucPr(scores: TickScores): number {
    return this.rank(scores).measure().averagePrecision;
  }

  /** The threshold with the best F4, and the scores there. */
  tune(scores: TickScores): { threshold: number; scores: DetectionScores } {
    const ranking = this.rank(scores);
    const { threshold } = ranking.curve().reduce((best, point) => (f4(point) > f4(best) ? point : best));
    return { threshold, scores: scoreAt(ranking, threshold) as DetectionScores };
  }

  /** Null where the chosen copies hold no positive. */
  scoreSome(scores: TickScores, threshold: number, chosen: readonly Marked[]): DetectionScores | null {
    const places = new Map(this.copies.map((copy, at) => [copy, at]));
    const labels = Uint8Array.from(joinScores(chosen.map((copy) => copy.labels)));
    return scoreAt(
      new Ranking(joinScores(chosen.map((copy) => scores[places.get(copy) as number])), labels),
      threshold,
    );
  }

  evaluate(scores: TickScores, threshold: number): Evaluation {
    const ranking = this.rank(scores);
    const curve = ranking.curve();
    let point = 0;
    const precisionByRecall = Array.from({ length: CURVE_POINTS }, (_, at) => {
      while (curve[point].recall < (at + 1) / CURVE_POINTS) point++;
      return curve[point].precision;
    });
    return {
      ...(scoreAt(ranking, threshold) as DetectionScores),
      deepLevels: scoreAt(ranking, threshold, this.withoutLevelOne),
      ...this.countAlerts(scores, threshold),
      precisionByRecall,
      aucPrDraws: this.drawAucPr(ranking),
    };
  }

  private rank(scores: TickScores): Ranking {
    return new Ranking(joinScores(scores), this.labels);
  }

  private drawAucPr(ranking: Ranking): number[] | null {
    if (!this.draws) return null;
    const values = ranking
      .measureEach(this.draws.blockOfTick, this.draws.counts)
      .map(({ averagePrecision }) => Number(averagePrecision.toFixed(5)));
    // A draw with no positive has no score, and there are then too few episodes for an interval.
    return values.every(Number.isFinite) ? values : null;
  }

  private countAlerts(
    scores: TickScores,
    threshold: number,
  ): Pick<Evaluation, 'episodeRecall' | 'falseAlarmsPerHour' | 'lookAlikesFlagged'> {
    let [caught, lookAlikes, lookAlikesCaught, falseAlarms, seconds] = [0, 0, 0, 0, 0];
    this.copies.forEach((copy, at) => {
      const { labels, episodes, episodeOf } = copy;
      const flagged = new Set<number>();
      for (const { start, end } of findAlerts(scores[at], (score) => score >= threshold)) {
        for (const episode of episodeOf.subarray(start, end)) if (episode >= 0) flagged.add(episode);
      }
      // Touching an episode excuses only the ticks that share a window with it, or flagging everything would raise none.
      const nearness = tickScores(windowSums(labels));
      const elsewhere = scores[at].map((score, tick) => (nearness[tick] > 0 ? -Infinity : score));
      falseAlarms += findAlerts(elsewhere, (score) => score >= threshold).length;
      const benign = [...flagged].filter((episode) => episodes[episode].isBenign).length;
      caught += flagged.size - benign;
      lookAlikesCaught += benign;
      lookAlikes += episodes.filter(({ isBenign, ticks }) => isBenign && ticks > 0).length;
      seconds += copy.seconds;
    });
    return {
      episodeRecall: caught / this.episodes,
      falseAlarmsPerHour: (3600 * falseAlarms) / Math.max(seconds, 1),
      lookAlikesFlagged: lookAlikes > 0 ? lookAlikesCaught / lookAlikes : null,
    };
  }
}

/** Copies repeat the same real events, so a block is one stretch of real time in all of them, and in all stocks. */
function drawBlocks(copies: readonly Marked[]): BlockDraws | null {
  const leastTicks = copies.reduce((least, { original }) => Math.min(least, original.partTicks), Infinity);
  const blocks = Math.min(MOST_BLOCKS, Math.floor(leastTicks / LEAST_BLOCK_TICKS));
  if (blocks < LEAST_BLOCKS) return null;
  const blocksOf = ({ sourceTickOf, original }: Marked): Int32Array =>
    sourceTickOf.map((tick) => Math.floor(((original.firstTick + tick) * blocks) / original.partTicks));
  const blockOfTick = Uint8Array.from(joinScores(copies.map(blocksOf)));
  const random = new Random('test blocks', blocks);
  const counts = Array.from({ length: BOOTSTRAP_DRAWS }, () => {
    const weights = new Float64Array(blocks);
    for (let drawn = 0; drawn < blocks; drawn++) weights[random.below(blocks)]++;
    return weights;
  });
  return { blockOfTick, counts };
}
