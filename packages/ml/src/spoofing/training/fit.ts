import { InputError } from '@lobscope/market/errors';
import { Random } from '@lobscope/market/random';
import * as tf from '@tensorflow/tfjs-core';
import type { SavedAdam } from '../../engine/adam.js';
import type { ParameterLayout } from '../../engine/parameters.js';
import { OneCycle } from '../../engine/schedule.js';
import { StepMeter } from '../../engine/step-meter.js';
import { takeTurn } from '../../engine/turn.js';
import type { Bookmark } from '../../study/checkpointer.js';
import { validatesAfter } from '../../study/pacing.js';
import type { CurvePoint } from '../../study/run-hooks.js';
import type { LabelledWindow } from '../data/windows.js';
import { Descent, type Exercise } from './descent.js';

/** What one network learns from. */
export interface Lesson {
  /** Keys its randomness. */
  readonly name: string;
  readonly layout: ParameterLayout;
  readonly steps: number;
  readonly validations: number;
  readonly learningRate: number;
  readonly maxSeconds: number;
  readonly seed: number;
  drawBatch(random: Random): LabelledWindow[];
  readonly validationBatches: readonly LabelledWindow[][];
  exerciseOf(batch: readonly LabelledWindow[]): Exercise;
}

export interface Fit {
  /** Those with the least validation loss. */
  readonly weights: Float32Array;
  readonly bestStep: number;
  readonly steps: number;
  readonly trainSeconds: number;
}

/** A fit between two steps. A step's batch and dropout follow from the seed and its number. */
export interface SavedFit {
  readonly step: number;
  readonly trainSeconds: number;
  /** Since the last validation. */
  readonly losses: number[];
  readonly best: Pick<Fit, 'weights' | 'bestStep'> & { readonly loss: number };
  readonly descent: SavedAdam;
}

export type Validation = Pick<CurvePoint, 'trainSeconds' | 'trainLoss' | 'validationLoss'>;

async function readScalar(scalar: tf.Tensor): Promise<number> {
  return (await scalar.data().finally(() => scalar.dispose()))[0];
}

async function validationLoss(lesson: Lesson, descent: Descent, signal: AbortSignal): Promise<number> {
  let sum = 0;
  for (const batch of lesson.validationBatches) {
    await takeTurn(signal);
    sum += await readScalar(tf.tidy(() => descent.loss(lesson.exerciseOf(batch))));
  }
  return sum / lesson.validationBatches.length;
}

function takeStep(lesson: Lesson, descent: Descent, step: number, learningRate: number): tf.Scalar {
  const random = new Random(lesson.seed, lesson.name, 'step', step);
  return descent.step(lesson.exerciseOf(lesson.drawBatch(random)), learningRate, random);
}

export async function fit(
  lesson: Lesson,
  signal: AbortSignal,
  bookmark: Bookmark<SavedFit>,
  onStep: (step: number, validation?: Validation) => void,
): Promise<Fit> {
  const schedule = new OneCycle(lesson.steps, lesson.learningRate);
  const { saved } = bookmark;
  using descent = new Descent(lesson.layout, lesson.seed, saved?.descent);
  using meter = new StepMeter(lesson.maxSeconds, saved?.trainSeconds);
  let best = saved?.best ?? { loss: Infinity, weights: new Float32Array(), bestStep: 0 };
  let step = saved?.step ?? 0;
  let losses = saved?.losses ?? [];
  for (let isLast = false; !isLast;) {
    await takeTurn(signal);
    meter.take(() => takeStep(lesson, descent, step, schedule.rate(step++)));
    const validates = validatesAfter(step, lesson.steps, lesson.validations);
    const saves = bookmark.isDue;
    if (validates || saves || meter.isDue) losses.push(...(await meter.read()));
    isLast = step === lesson.steps || meter.isOutOfTime;
    if (isLast || validates) {
      const loss = await validationLoss(lesson, descent, signal);
      const trainLoss = losses.reduce((sum, each) => sum + each) / losses.length;
      if (!Number.isFinite(loss + trainLoss)) throw new InputError('Training diverged. Lower the learning rate.');
      if (loss <= best.loss) best = { loss, weights: await descent.readWeights(), bestStep: step };
      onStep(step, { trainSeconds: meter.trainSeconds, trainLoss, validationLoss: loss });
      losses = [];
    } else {
      onStep(step);
    }
    if (saves && !isLast)
      bookmark.save({ step, trainSeconds: meter.trainSeconds, losses, best, descent: await descent.save() });
  }
  return { weights: best.weights, bestStep: best.bestStep, steps: step, trainSeconds: meter.trainSeconds };
}
