import type * as tf from '@tensorflow/tfjs-core';
import type { Layer, Pass } from '../../engine/layers.js';
import type { TokenRows } from '../../engine/ops/embedded-convolution.js';
import type { ParameterLayout } from '../../engine/parameters.js';

/** What a model may know of its data before it sees any. */
export interface InputShape {
  readonly columns: number;
  readonly levels: number;
  /** On each side. */
  readonly brokerSlots: number;
  readonly tokens: number;
  readonly embeddingWidth: number;
  /** 0 unless the run asks for them. */
  readonly queueMoveColumns: number;
  /** The token that each token is looked up as, where brokers are hidden. */
  readonly shownAs?: readonly number[];
  /** Two for each token, for a model whose entry asks for them. */
  readonly trackRecords?: readonly number[];
}

/** How a model wants its brokers. Masks and labels are drawn for each stretch, and hold through all its pieces. */
export interface BrokerView {
  /** How many ticks from before the piece come in front. */
  readonly earlierTicks: number;
  /** In training, this share of the brokers show as unseen ones. */
  readonly maskedShare: number;
  /** Deals the brokers' tokens out afresh. */
  readonly relabels: boolean;
}

/** One piece of a batch. A model asks for the streams that its registry entry lists. */
export interface ModelInputs {
  /** [ticks, lanes, columns] */
  books(): tf.Tensor3D;
  /** [ticks, lanes, queueMoveColumns] */
  queueMoves(): tf.Tensor3D;
  brokers(view: BrokerView): TokenRows;
  /** The queues of some time ago, where identities are delayed. */
  readonly lateBrokers?: (view: BrokerView) => TokenRows;
}

/** Gives [ticks, lanes, channels], of which none reads a later tick. */
export type Reader = (inputs: ModelInputs, pass: Pass) => tf.Tensor3D;

/** A model in two stages. `read` may compute on the host; `finish` uses only tensor ops, so that it can be replayed. */
export interface Stages {
  /** It carries nothing from one piece to the next. */
  readonly read: Reader;
  /** How many parameters `read` uses. They come first in the layout, and `finish` uses all the others. */
  readonly readParameters: number;
  /** Gives each tick a logit for down, flat and up. */
  readonly finish: Layer;
}

export function ofBooks(finish: Layer): Stages {
  return { read: (inputs) => inputs.books(), readParameters: 0, finish };
}

/** Declares its parameters in `layout`. */
export type PriceModel = (layout: ParameterLayout, shape: InputShape) => Stages;
