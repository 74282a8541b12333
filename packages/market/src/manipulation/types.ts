import type { ProfileName } from './profiles.js';
import type { Tape } from './tape.js';

export const MANIPULATIONS = ['spoofing', 'layering', 'quote-stuffing', 'pump-and-dump'] as const;
export type Manipulation = (typeof MANIPULATIONS)[number];

/** `spliced` puts an episode in as one block and delays all that follows. `interleaved` lets real events go on. */
export const INJECTION_STYLES = ['interleaved', 'spliced'] as const;
export type InjectionStyle = (typeof INJECTION_STYLES)[number];

/** What is usual for a stock, in shares, as measured on training data. */
export interface OrderSizes {
  readonly mean: number;
  /** The 10th percentile. */
  readonly small: number;
  /** The mean size at the best quotes. */
  readonly touch: number;
  /** Injected sizes are multiples of this, where they are large enough. */
  readonly lot: number;
}

export interface InjectionPlan {
  readonly style: InjectionStyle;
  readonly kinds: readonly Manipulation[];
  /** Where fake orders go, counted from 1, in rising order. */
  readonly levels: readonly number[];
  readonly profile: ProfileName;
  readonly sizes: OrderSizes;
  /** Fewer are placed where the tape has no room. */
  readonly episodes: number;
  /** Benign episodes, placed among the others. */
  readonly lookAlikes: number;
  /** Real ticks between one episode and the next, or an end of the tape. */
  readonly marginTicks: number;
  /** How many episodes earlier tapes got. Kinds, sides and levels take turns from here, so short tapes stay balanced. */
  readonly firstTurn: number;
}

export interface Episode {
  /** A manipulation, or the name of a look-alike. */
  readonly kind: string;
  readonly isBenign: boolean;
  /** That of the fake orders: BID or ASK. */
  readonly side: number;
  /** The ticks that it marks. 0 where it fell between two snapshots. */
  readonly ticks: number;
}

/** A new tape, and for each of its ticks where that came from. */
export interface InjectedTape {
  readonly tape: Tape;
  readonly episodes: readonly Episode[];
  /** The episode whose event this is or, on snapshots, whose orders it shows. Otherwise -1. */
  readonly episodeOf: Int32Array;
  /** The level at which the marked order was placed or, on snapshots, the shallowest one shown. Otherwise 0. */
  readonly levelOf: Uint8Array;
  /** The tick of the original tape that this is, or follows. */
  readonly sourceTickOf: Int32Array;
}
