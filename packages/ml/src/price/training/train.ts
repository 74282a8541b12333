import { OneCycle } from '../../engine/schedule.js';
import { takeTurn } from '../../engine/turn.js';
import type { Dataset } from '../data/dataset.js';
import type { Network } from '../models/network.js';
import type { CurvePoint, StopReason } from '../../study/run-hooks.js';
import { Learner } from './learner.js';
import { planTraining, type TrialSettings } from './plan.js';
import { Validator, type Checkpoint } from './validation.js';

const PROGRESS_INTERVAL_MS = 300;

/** Guessing costs ln 3, about 1.1. */
const DIVERGED_LOSS = 100;

export interface Training {
  /** Only a training that diverged can lack one. */
  readonly best?: Checkpoint;
  readonly steps: number;
  readonly stopReason: StopReason | 'diverged';
  readonly trainSeconds: number;
  readonly labelledTicks: number;
}

/** Steps and seconds count from the trial's own start. */
export interface TrialHooks {
  onProgress(progress: { step: number; plannedSteps: number; point?: Omit<CurvePoint, 'trial'> }): void;
  readonly signal: AbortSignal;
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
  const validationsDue = (steps: number): number => Math.floor((steps * validations) / plannedSteps);
  const schedule = new OneCycle(plannedSteps, settings.learningRate);
  const validator = new Validator(network, dataset, settings);
  const learner = new Learner(network, dataset, plan.stepsPerEpoch, settings.seed);

  let [step, labelledTicks, trainSeconds, longestStepSeconds, reportedAtMs] = [0, 0, 0, 0, -Infinity];
  let sincePoint = { summedLoss: 0, samples: 0 };
  const endWith = (stopReason: Training['stopReason']): Training => ({
    best: validator.best,
    steps: step,
    stopReason,
    trainSeconds,
    labelledTicks,
  });
  try {
    let resumedAtMs = performance.now();
    for (const next of plan.steps()) {
      await takeTurn(hooks.signal);
      const { summedLoss, samples } = await learner.step(next, schedule.rate(step++));
      sincePoint = { summedLoss: sincePoint.summedLoss + summedLoss, samples: sincePoint.samples + samples };
      labelledTicks += samples;
      const nowMs = performance.now();
      trainSeconds += (nowMs - resumedAtMs) / 1000;
      longestStepSeconds = Math.max(longestStepSeconds, (nowMs - resumedAtMs) / 1000);
      if (!(summedLoss / Math.max(samples, 1) < DIVERGED_LOSS)) return endWith('diverged');

      // Stop while another step could still overrun the limit.
      const isLast =
        step === schedule.lastsSteps || trainSeconds + longestStepSeconds > (settings.maxSeconds ?? Infinity);
      if (isLast || validationsDue(step) > validationsDue(step - 1)) {
        const { loss, f1 } = await validator.validate(step, await learner.readWeights(), hooks.signal);
        if (!Number.isFinite(loss)) return endWith('diverged');
        if (validator.isOutOfPatience) schedule.windDown(step);
        const trainLoss = sincePoint.summedLoss / Math.max(sincePoint.samples, 1);
        const epoch = step / plan.stepsPerEpoch;
        const point = { step, epoch, trainSeconds, trainLoss, validationLoss: loss, validationF1: f1 };
        hooks.onProgress({ step, plannedSteps: schedule.lastsSteps, point });
        sincePoint = { summedLoss: 0, samples: 0 };
      } else if (nowMs - reportedAtMs >= PROGRESS_INTERVAL_MS) {
        hooks.onProgress({ step, plannedSteps: schedule.lastsSteps });
        reportedAtMs = nowMs;
      }
      if (isLast) break;
      resumedAtMs = performance.now();
    }
  } finally {
    learner.dispose();
  }
  return endWith(step < schedule.lastsSteps ? 'max-seconds' : schedule.isShortened ? 'early-stop' : 'schedule');
}
