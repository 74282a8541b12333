import * as tf from '@tensorflow/tfjs-core';
import { Carry } from '../../engine/carry.js';
import type { Parameter } from '../../engine/parameters.js';
import { takeTurn } from '../../engine/turn.js';
import type { Dataset } from '../data/dataset.js';
import { CLASS_COUNT, UP } from '../data/labels.js';
import { FIRST_BROKER_TOKEN, UNSEEN_TOKEN } from '../data/vocabulary.js';
import { InputGatherer } from '../training/input-gatherer.js';
import { Scorer, type Predictor } from '../training/predict.js';
import { WARM_UP, WARM_UP_TICKS } from '../training/stretches.js';
import type { Stretch } from './blocks.js';

const TABLE_NAME = 'brokers.embedding';
/** A backward pass keeps the activations of all its ticks and lanes. */
const MOST_BATCH_TICKS = 12_800;

/** A trained model on its test samples, with any of its brokers moved towards the unseen token. */
export class MaskableModel implements Disposable {
  readonly tokens: number;
  readonly width: number;
  /** Each token's embedding less the unseen token's, which is what masking takes away. */
  readonly identities: Float32Array;
  private readonly table: Parameter;
  private readonly scorer: Scorer;
  private readonly gatherer: InputGatherer;

  constructor(
    private readonly predictor: Predictor,
    dataset: Dataset,
    private readonly signal: AbortSignal,
  ) {
    const { network, weights, settings } = predictor;
    const table = network.layout.parameters.find(({ name }) => name === TABLE_NAME);
    if (!table) throw new Error(`The model has no ${TABLE_NAME}.`);
    this.table = table;
    [this.tokens, this.width] = table.shape;
    const rows = weights.subarray(table.offset, table.offset + table.size);
    this.identities = rows.map((value, at) => value - rows[UNSEEN_TOKEN * this.width + (at % this.width)]);
    this.scorer = new Scorer(network, settings, dataset, dataset.split.parts.test);
    this.gatherer = new InputGatherer(dataset, dataset.split.parts.test, settings.seed);
  }

  /** Weights in which each broker's token is masked by a share from 0 to 1. */
  masked(shareOf: (token: number) => number): Float32Array {
    const weights = this.predictor.weights.slice();
    for (let token = FIRST_BROKER_TOKEN; token < this.tokens; token++) {
      const share = shareOf(token);
      for (let at = token * this.width; at < (token + 1) * this.width; at++) {
        weights[this.table.offset + at] -= share * this.identities[at];
      }
    }
    return weights;
  }

  logits(weights: Float32Array): Promise<Float32Array> {
    return this.scorer.logits(weights, this.signal);
  }

  /** The gradient, with respect to the embeddings, of these stretches' logits times `factors`, which has three a sample. */
  async gradient(weights: Float32Array, stretches: readonly Stretch[], factors: Float32Array): Promise<Float64Array> {
    const views = this.predictor.settings.mirror ? [false, true] : [false];
    const longest = stretches.reduce((most, { length }) => Math.max(most, length), 0);
    const perBatch = Math.ceil(MOST_BATCH_TICKS / (views.length * (WARM_UP_TICKS + longest)));
    const sum = new Float64Array(this.table.size);
    for (let first = 0; first < stretches.length; first += perBatch) {
      await takeTurn(this.signal);
      const gradient = this.ofBatch(weights, stretches.slice(first, first + perBatch), views, factors);
      const values = await gradient.data<'float32'>().finally(() => gradient.dispose());
      values.forEach((value, at) => (sum[at] += value));
    }
    return sum;
  }

  [Symbol.dispose](): void {
    this.scorer[Symbol.dispose]();
    this.gatherer[Symbol.dispose]();
  }

  /** It is one piece, so that the gradient reaches the warm-up, as masking does. */
  private ofBatch(flat: Float32Array, stretches: Stretch[], views: boolean[], factors: Float32Array): tf.Tensor {
    const { network } = this.predictor;
    const lanes = stretches.flatMap((stretch) => views.map((isMirrored) => ({ ...stretch, isMirrored, epoch: null })));
    const piece = { start: WARM_UP.start, end: Math.max(...lanes.map(({ length }) => length)) };
    const upstream = new Float32Array((piece.end - piece.start) * lanes.length * CLASS_COUNT);
    lanes.forEach(({ firstSample, length, isMirrored }, lane) => {
      for (let tick = 0; tick < length; tick++) {
        const [from, to] = [firstSample + tick, (WARM_UP_TICKS + tick) * lanes.length + lane];
        for (let each = 0; each < CLASS_COUNT; each++) {
          upstream[to * CLASS_COUNT + (isMirrored ? UP - each : each)] =
            factors[from * CLASS_COUNT + each] / views.length;
        }
      }
    });
    const carry = new Carry();
    try {
      return tf.tidy(() => {
        const weights = network.layout.split(tf.tensor1d(flat));
        const at = network.layout.parameters.indexOf(this.table);
        const logitsOf = (table: tf.Tensor): tf.Tensor =>
          network.logits(this.gatherer.gather(lanes, piece), { weights: weights.with(at, table), carry });
        return tf.grad(logitsOf)(
          weights[at],
          tf.tensor(upstream, [piece.end - piece.start, lanes.length, CLASS_COUNT]),
        );
      });
    } finally {
      carry.clear();
    }
  }
}
