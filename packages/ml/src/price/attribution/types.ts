/** Masking something costs this much. Both lists are in bits, summed over the samples of each block. */
export interface Effect {
  /** One slot of a queue at one test sample is an appearance. */
  appearances: number;
  readonly rises: number[];
  /** Its mean is zero where identities are dealt at random, whatever the model. */
  readonly evidence: number[];
}

/** The leading principal components of some runs' embeddings, side by side. */
export interface Components {
  readonly ofBroker: ReadonlyMap<number, readonly number[]>;
  /** The sum of squares before any component was dropped. */
  readonly total: number;
}

/** The sums over some runs. A block is the same span of time in all of them, so the seeds and stocks add no blocks. */
export interface Tally {
  /** In the order of the effects' lists, with the samples of each. */
  readonly blocks: { readonly key: string; samples: number }[];
  readonly brokers: Map<number, Effect>;
  /** Their rises are exact, and they have no evidence of their own. */
  readonly groups: number[][];
  readonly everyone: number[];
  /** Of all brokers, unseen ones too. */
  filledSlots: number;
  components: Components;
}

export interface NamedBrokers {
  readonly name: string;
  readonly brokers: readonly number[];
}

export interface Interval {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** Of a broker, a firm or a group. */
export interface Finding {
  readonly name: string | null;
  /** Those of its numbers that a model knew and the test samples showed. */
  readonly brokers: readonly number[];
  readonly appearances: number;
  /** Of all the filled slots. */
  readonly share: number;
  /** In bits a sample. */
  readonly rise: Interval;
  readonly bitsPerAppearance: number | null;
  readonly pValue: number | null;
  readonly qValue: number | null;
  /** A broker's place on the map of embeddings. */
  readonly x?: number;
  readonly y?: number;
}

/** What masking one group costs, less what masking another does, paired by block. */
export interface GroupDifference {
  readonly group: string;
  readonly reference: string;
  /** In bits a sample. */
  readonly rise: Interval;
  /** It gives a group nothing for being busier. */
  readonly bitsPerAppearance: Interval;
}

/** It is stored, so a change needs a new version, and a reader for the old ones. */
export interface Ranking {
  readonly version: 1;
  readonly blocks: number;
  readonly samples: number;
  readonly everyone: Interval;
  readonly brokers: readonly Finding[];
  readonly firms: readonly Finding[];
  readonly groups: readonly Finding[];
  /** For each pair of groups that appeared. A stored ranking may lack them. */
  readonly groupDifferences?: readonly GroupDifference[];
  /** The share of the embeddings' variance along each axis of the map. */
  readonly mapShares: readonly number[];
}
