import { OneCycle, type SavedSchedule } from '../../engine/schedule.js';
import { StepMeter } from '../../engine/step-meter.js';
import { takeTurn } from '../../engine/turn.js';
import type { Bookmark } from '../../study/checkpointer.js';
import { validatesAfter } from '../../study/pacing.js';
import type { CurvePoint, StopReason } from '../../study/run-hooks.js';
import type { Dataset } from '../data/dataset.js';
import type { Network } from '../models/network.js';
import { countSamples } from './batch.js';
import { Learner, type SavedLearner } from './learner.js';
import { planTraining, type TrialSettings } from './plan.js';
import { Validator, type Candidate, type SavedValidator } from './validation.js';

/** Guessing costs ln 3, about 1.1. */
const DIVERGED_LOSS = 100;

const NO_LOSSES = { summedLoss: 0, samples: 0 };

export interface Training {
  /** Only a training that diverged can lack one. */
  readonly best?: Candidate;
  readonly steps: number;
  readonly stopReason: StopReason | 'diverged';
  readonly trainSeconds: number;
  readonly labelledTicks: number;
}

/** A trial between two steps. The order of its batches follows from the seed. */
export interface SavedTrial {
  readonly step: number;
  readonly trainSeconds: number;
  readonly labelledTicks: number;
  readonly sincePoint: { readonly summedLoss: number; readonly samples: number };
  readonly learner: SavedLearner;
  readonly schedule: SavedSchedule;
  readonly validator: SavedValidator;
}

/** Steps and seconds count from the trial's own start. */
export interface TrialHooks {
  onProgress(progress: { step: number; plannedSteps: number; point?: Omit<CurvePoint, 'trial'> }): void;
  readonly signal: AbortSignal;
  readonly bookmark: Bookmark<SavedTrial>;
}

/** About one an epoch, with enough for a curve when epochs are few. Epochs added for small data bring no more. */
function countValidations(epochs: number): number {
  return epochs < 10 ? Math.min(4 * epochs, 10) : Math.min(epochs, 50);
}

/** Trains one combination of the grid search. */
export async function train(
  network: Network,
  dataset: Dataset,
  settings: TrialSettings,
  hooks: TrialHooks,
): Promise<Training> {
  const { spans } = dataset.split.parts.train;
  const plan = planTraining(spans, settings);
  const plannedSteps = plan.epochs * plan.stepsPerEpoch;
  const validations = countValidations(settings.epochs);
  const schedule = new OneCycle(plannedSteps, settings.learningRate);
  using validator = new Validator(network, dataset, settings);
  using learner = new Learner(network, dataset, plan.stepsPerEpoch, settings.seed);
  const { bookmark } = hooks;
  const { saved } = bookmark;
  using meter = new StepMeter(settings.maxSeconds ?? Infinity, saved?.trainSeconds);
  if (saved) {
    learner.restore(saved.learner);
    schedule.restore(saved.schedule);
    validator.restore(saved.validator);
  }

  let { step, labelledTicks, sincePoint } = saved ?? { step: 0, labelledTicks: 0, sincePoint: NO_LOSSES };
  const unreadSamples: number[] = [];
  const endWith = (stopReason: Training['stopReason'], steps = step): Training => ({
    best: validator.best,
    steps,
    stopReason,
    trainSeconds: meter.trainSeconds,
    labelledTicks,
  });
  for (const next of plan.steps(step)) {
    await takeTurn(hooks.signal);
    meter.take(() => learner.step(next, schedule.rate(step++)));
    unreadSamples.push(countSamples(next.lanes, next.piece));
    const validates = step === schedule.lastsSteps || validatesAfter(step, plannedSteps, validations);
    if (!validates && !meter.isDue && !bookmark.isDue) continue;

    for (const summedLoss of await meter.read()) {
      const samples = unreadSamples.shift()!;
      sincePoint = { summedLoss: sincePoint.summedLoss + summedLoss, samples: sincePoint.samples + samples };
      labelledTicks += samples;
      // The step that diverged counts as the last, since when it is noticed depends on the clock.
      if (!(summedLoss / Math.max(samples, 1) < DIVERGED_LOSS)) return endWith('diverged', step - unreadSamples.length);
    }
    const isLast = step === schedule.lastsSteps || meter.isOutOfTime;
    if (isLast || validates) {
      const { loss, f1 } = await validator.validate(step, await learner.readWeights(), hooks.signal);
      if (!Number.isFinite(loss)) return endWith('diverged');
      if (validator.isOutOfPatience) schedule.windDown(step);
      const trainLoss = sincePoint.summedLoss / Math.max(sincePoint.samples, 1);
      const [epoch, { trainSeconds }] = [step / plan.stepsPerEpoch, meter];
      const point = { step, epoch, trainSeconds, trainLoss, validationLoss: loss, validationF1: f1 };
      hooks.onProgress({ step, plannedSteps: schedule.lastsSteps, point });
      sincePoint = NO_LOSSES;
    } else {
      hooks.onProgress({ step, plannedSteps: schedule.lastsSteps });
    }
    if (isLast) break;
    if (!bookmark.isDue) continue;
    bookmark.save({
      step,
      trainSeconds: meter.trainSeconds,
      labelledTicks,
      sincePoint,
      learner: await learner.save(),
      schedule: schedule.save(),
      validator: validator.save(),
    });
  }
  return endWith(step < schedule.lastsSteps ? 'max-seconds' : schedule.isShortened ? 'early-stop' : 'schedule');
}
