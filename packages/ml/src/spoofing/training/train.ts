import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import type { Bookmark, Checkpointer } from '../../study/checkpointer.js';
import { throttledProgress } from '../../study/pacing.js';
import type { RunHooks } from '../../study/run-hooks.js';
import type { LabelledWindow, WindowPool } from '../data/windows.js';
import type { Networks } from '../networks.js';
import { bookColumnsOf, Representation, type Weights } from '../representation.js';
import type { EncoderSettings } from '../settings.js';
import type { SpoofingRunResult } from '../types.js';
import { WindowTable } from '../window-table.js';
import type { Exercise } from './descent.js';
import { fit, type Fit, type Lesson, type SavedFit, type Validation } from './fit.js';
import { contrastiveLoss, reconstructionLoss } from './losses.js';

/** Of the main steps, and of any time limit. */
const PRETRAINING_SHARE = 0.2;
const VALIDATIONS = 10;
const VALIDATION_BATCHES = 12;

type Pools = Record<'train' | 'validation', WindowPool>;

export interface Training extends Pick<SpoofingRunResult, 'steps' | 'bestStep' | 'trainSeconds' | 'stopReason'> {
  readonly weights: Weights;
}

type Parts = Pick<EncoderSettings, 'alpha' | 'beta' | 'batchSize'>;

/** With beta at 0 positives come at their own rate, or never if there is no contrastive loss to use them. */
export function drawBatch(pool: WindowPool, { alpha, beta, batchSize }: Parts, random: Random): LabelledWindow[] {
  const ownRate = pool.count(true) / (pool.count(true) + pool.count(false));
  return Array.from({ length: batchSize }, (_, at) =>
    pool.draw(beta > 0 ? at < Math.round(beta * batchSize) : alpha > 0 && random.uniform() < ownRate, random),
  );
}

function batchesOf(
  pools: Pools,
  parts: Parts,
  { seed, mirror }: EncoderSettings,
): Pick<Lesson, 'drawBatch' | 'validationBatches'> {
  const random = new Random(seed, 'validation batches');
  return {
    drawBatch: (random) =>
      drawBatch(pools.train, parts, random).map((window, at) => ({ ...window, isMirrored: mirror && at % 2 === 1 })),
    validationBatches: Array.from({ length: VALIDATION_BATCHES }, () => drawBatch(pools.validation, parts, random)),
  };
}

/** Pretrains any book encoder on normal windows, freezes it, and then trains the main autoencoder. */
export async function train(
  networks: Networks,
  pools: Pools,
  settings: EncoderSettings,
  hooks: RunHooks,
  checkpointer: Checkpointer,
): Promise<Training> {
  const { shape, book, main } = networks;
  const { seed, learningRate, batchSize, alpha, tau } = settings;
  const maxSeconds = settings.maxSeconds ?? Infinity;
  const bookSteps = book ? Math.ceil(PRETRAINING_SHARE * settings.steps) : 0;
  const plannedSteps = bookSteps + (main ? settings.steps : 0);
  const report = throttledProgress(hooks);
  const reportStep = (step: number): void => report({ step, plannedSteps });
  const learn = (lesson: Lesson, onStep: (step: number, validation?: Validation) => void): Promise<Fit> =>
    checkpointer.stage(lesson.name, (bookmark: Bookmark<SavedFit>) => fit(lesson, hooks.signal, bookmark, onStep));

  using table = WindowTable.ofWhole([...pools.train.sequences, ...pools.validation.sequences], shape);
  const pretraining: Lesson | undefined = book && {
    name: 'book',
    layout: book.layout,
    steps: bookSteps,
    validations: 1,
    learningRate,
    seed,
    maxSeconds: PRETRAINING_SHARE * maxSeconds,
    ...batchesOf(pools, { alpha: 0, beta: 0, batchSize }, settings),
    exerciseOf(batch) {
      const windows = bookColumnsOf(table.gather(batch), shape);
      return {
        windows,
        kind: 'book',
        lossOf: (pass) => reconstructionLoss(book.rebuild(book.embed(windows, pass), pass), windows),
      };
    },
  };
  const first = pretraining && (await learn(pretraining, reportStep));
  const before = first ?? { steps: 0, trainSeconds: 0, bestStep: 0 };

  using frozen = new Representation(networks, { book: first?.weights });
  const lesson: Lesson | undefined = main && {
    name: 'main',
    layout: main.layout,
    steps: settings.steps,
    validations: VALIDATIONS,
    learningRate,
    seed,
    maxSeconds: maxSeconds - before.trainSeconds,
    ...batchesOf(pools, settings, settings),
    exerciseOf(batch) {
      const inputs = frozen.inputs(table.gather(batch));
      const labels = batch.map(({ isPositive }) => isPositive);
      const lossOf: Exercise['lossOf'] = (pass) => {
        const { latents, rebuilt } = main.reconstruct(inputs, pass);
        const error = reconstructionLoss(rebuilt, inputs);
        return alpha === 0
          ? error
          : tf.add(tf.mul(error, 1 - alpha), tf.mul(contrastiveLoss(latents, labels, tau), alpha));
      };
      return { windows: inputs, kind: labels.map(Number).join(''), lossOf };
    },
  };
  const trainingWindows = pools.train.count(true) + pools.train.count(false);
  const second: Fit | undefined =
    lesson &&
    (await learn(lesson, (mainStep, validation) => {
      const step = before.steps + mainStep;
      if (!validation) return reportStep(step);
      const [epoch, trainSeconds] = [
        (mainStep * batchSize) / trainingWindows,
        before.trainSeconds + validation.trainSeconds,
      ];
      report({ step, plannedSteps, point: { ...validation, trial: 0, step, epoch, trainSeconds } });
    }));

  const steps = before.steps + (second?.steps ?? 0);
  return {
    weights: { book: first?.weights, main: second?.weights },
    steps,
    bestStep: before.steps + (second?.bestStep ?? 0),
    trainSeconds: before.trainSeconds + (second?.trainSeconds ?? 0),
    stopReason: steps < plannedSteps ? 'max-seconds' : 'schedule',
  };
}
