import * as tf from '@tensorflow/tfjs-core';
import type { Layer } from '../../engine/layers.js';
import { withGradient } from '../../engine/ops/fused.js';
import type { ParameterLayout } from '../../engine/parameters.js';
import { CHANGE_KINDS } from '../queues/queue-changes.js';
import { sideBalances } from '../queues/side-balances.js';
import { disclosedRows } from '../transparency/disclosed-rows.js';
import type { BrokerView, InputShape, Reader } from './model.js';

/**
 * Even slow training would memorise who stood where, and undo the shrinking of the track records. They are a parameter
 * all the same, so that masking can take their gradient.
 */
const BROKER_PACE = { rate: 0, decay: 0 };
/** Groups of brokers are too few to be memorised, and their records may shrink to nothing. */
const GROUP_PACE = { rate: 0.02, decay: 0 };

/** What each of a broker's numbers counts for: its track records, and then a 1 that every broker has. */
const NUMBER_GAINS = [3, 3, 1];
/** For those who joined, left and stand. Many stand at once. */
const KIND_GAINS = [2, 2, 0.3];
const SPANS_TICKS = [6, 25, 100];

const CHANGE_COLUMNS = CHANGE_KINDS * NUMBER_GAINS.length;
const GAINS = KIND_GAINS.flatMap((ofKind) => NUMBER_GAINS.map((ofNumber) => ofKind * ofNumber));

/** For each span, the sum over that many ticks up to each, divided by the root of their number. */
const trailingSums: Layer = (inputs, { carry }) => {
  const [ticks, lanes, channels] = inputs.shape;
  const longest = Math.max(...SPANS_TICKS);
  const extended = tf.concat([carry.recall<tf.Tensor3D>('brokers.changes', [longest, lanes, channels]), inputs]);
  carry.remember('brokers.changes', tf.slice(extended, ticks, longest));
  // tfjs's own gradient of cumsum holds only along the last axis.
  const totals = withGradient([extended], () => ({
    value: tf.cumsum<tf.Tensor3D>(extended),
    saved: [],
    backward: (upstream) => [tf.cumsum(upstream, 0, false, true)],
  }));
  const latest = tf.slice(totals, longest, ticks);
  const over = (span: number): tf.Tensor3D =>
    tf.mul(tf.sub(latest, tf.slice(totals, longest - span, ticks)), span ** -0.5);
  return tf.concat(SPANS_TICKS.map(over), 2);
};

/** The queues' side of a model, in the two stages of one. */
interface QueueEvidence {
  readonly read: Reader;
  /** Gives `channels` from -1 to 1. */
  readonly finish: Layer;
  readonly channels: number;
}

/** Who has lately joined and left each side, and who stands there: both as they are known, and as anyone at all. */
export function queueEvidence(layout: ParameterLayout, shape: InputShape, relabels: boolean): QueueEvidence {
  const { tokens, queueMoveColumns, trackRecords } = shape;
  const table = layout.add(
    'brokers.embedding',
    [tokens, CHANGE_KINDS],
    (_, at) => trackRecords?.[at] ?? 0,
    shape.shownAs ? GROUP_PACE : BROKER_PACE,
  );
  const isBroker = new Float32Array(tokens).fill(1, 1);
  // Masked brokers would be hard to tell apart from tick to tick. An unseen one counts as typical, and needs no training.
  const view: BrokerView = { earlierTicks: 1, maskedShare: 0, relabels };
  return {
    channels: (SPANS_TICKS.length - 1) * CHANGE_COLUMNS + GAINS.length + queueMoveColumns,
    read(inputs, { weights }) {
      const anyone = tf.tensor2d(isBroker, [tokens, 1]);
      const records = tf.mul<tf.Tensor2D>(weights[table], anyone);
      const { present, late } = disclosedRows(inputs, view, shape);
      let sums = sideBalances(present, tf.concat([records, anyone], 1), GAINS);
      if (late) sums = tf.add(sums, sideBalances(late, tf.concat([records, tf.zerosLike(anyone)], 1), GAINS));
      return queueMoveColumns > 0 ? tf.concat([sums, inputs.queueMoves()], 2) : sums;
    },
    finish(read, pass) {
      const [changes, standing] = tf.split<tf.Tensor3D>(read, [CHANGE_COLUMNS, read.shape[2] - CHANGE_COLUMNS], 2);
      return tf.tanh(tf.concat([trailingSums(changes, pass), standing], 2));
    },
  };
}
