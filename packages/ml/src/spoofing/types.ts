import type { Feed } from '@lobscope/market/manipulation/tape';
import type { Backend } from '../engine/backend-names.js';
import type { Part } from '../study/parts.js';
import type { StopReason } from '../study/run-hooks.js';

/** Point-wise scores, as fractions. */
export interface DetectionScores {
  readonly events: number;
  readonly positives: number;
  readonly prevalence: number;
  /** Average precision. */
  readonly aucPr: number;
  readonly auroc: number;
  /** These three are at the threshold that gave the best F4 on validation data. */
  readonly f4: number;
  readonly precision: number;
  readonly recall: number;
}

/** How one way of scoring events did on one set of test episodes. */
export interface Evaluation extends DetectionScores {
  /** Without the level-1 positives. Null where there are no others. */
  readonly deepLevels: DetectionScores | null;
  /** The share of episodes with a flagged event, among those that the feed shows. */
  readonly episodeRecall: number;
  /** Runs of flagged events that share no window with a manipulation. */
  readonly falseAlarmsPerHour: number;
  /** The share of look-alikes with a flagged event. Null where none were injected. */
  readonly lookAlikesFlagged: number | null;
  /** The precision where recall first reaches 2%, 4% and so on to 100%. */
  readonly precisionByRecall: number[];
  /**
   * AUC-PR in each of BOOTSTRAP_DRAWS resamplings of blocks of real time. All runs on the same data draw the same blocks,
   * whatever their seed, so draws can be paired. Null under 10 blocks.
   */
  readonly aucPrDraws: number[] | null;
}

export const BOOTSTRAP_DRAWS = 200;

export const RULES = ['shortGaps', 'quickCancels'] as const;
export type Rule = (typeof RULES)[number];
export const RULE_TITLES: Record<Rule, string> = { shortGaps: 'Short-gap rule', quickCancels: 'Quick-cancel rule' };

/** The model and the rules that learn nothing, on the same episodes. */
export interface Contest {
  readonly model: Evaluation;
  readonly rules: Record<Rule, Evaluation>;
  /** The AUC-PR of a detector told how many injected events each window holds. Averaging over windows keeps it under 1. */
  readonly oracleAucPr: number;
  readonly episodes: number;
  /** Further episodes that fell between two snapshots. */
  readonly hiddenEpisodes: number;
}

export interface PartSummary {
  /** Usable ticks before injection. */
  readonly events: number;
  /** How many times the part was injected into. */
  readonly copies: number;
  /** Over all copies, without those that fell between two snapshots. */
  readonly episodes: number;
  readonly prevalence: number;
  readonly firstDay: string;
  readonly lastDay: string;
}

export interface StockResult {
  readonly symbol: string;
  readonly splitBy: 'days' | 'ticks';
  readonly parts: Record<Part, PartSummary>;
  /** Its share of a pooled run's test events, at the run's threshold. Null where the feed showed none of its episodes. */
  readonly test: DetectionScores | null;
}

export interface SpoofingRunResult {
  readonly backend: Backend;
  /** The library, and the GPU or processor that it ran on. */
  readonly device: string;
  readonly feed: Feed;
  /** Book levels a side that the run read. A scanned stock needs as many. */
  readonly levels: number;
  /** The manual features that a feed of snapshots cannot give, by name. */
  readonly missingFeatures: string[];
  /** Of the autoencoder and the cascade together. */
  readonly parameters: number;
  /** The cascade's pretraining counts in these three. */
  readonly steps: number;
  readonly bestStep: number;
  readonly trainSeconds: number;
  readonly stopReason: StopReason;
  readonly stocks: StockResult[];
  readonly threshold: number;
  readonly validation: DetectionScores;
  /** With the paper's injector settings. */
  readonly test: Contest;
  /**
   * With injector settings outside any that training saw. The model keeps its threshold, while the rules are tuned again
   * on validation episodes with these settings. Null where the feed showed no episode.
   */
  readonly unseen: Contest | null;
  /** The encoder, the detector, the scaling and what a scan's threshold is read from, as safetensors. */
  readonly weights: Uint8Array<ArrayBuffer>;
}
