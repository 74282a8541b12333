import { sum } from '@lobscope/market/arithmetic';
import { InputError } from '@lobscope/market/errors';
import type { Bookmark, Checkpointer } from '../../study/checkpointer.js';
import { throttledProgress } from '../../study/pacing.js';
import type { RunHooks, StopReason } from '../../study/run-hooks.js';
import type { Dataset } from '../data/dataset.js';
import type { Network } from '../models/network.js';
import type { PriceRunSettings } from '../settings.js';
import type { PriceRunResult, Trial } from '../types.js';
import { planTraining, trialsOf } from './plan.js';
import { train, type SavedTrial, type TrialHooks } from './train.js';
import type { Candidate } from './validation.js';

export interface Search extends Pick<
  PriceRunResult,
  'trials' | 'chosenTrial' | 'steps' | 'bestStep' | 'stopReason' | 'trainSeconds'
> {
  readonly best: Candidate;
  readonly labelledTicks: number;
}

/**
 * Trains each learning rate with each batch size, from the same first weights, and keeps the weights with the best
 * validation F1. Under a time limit, each trial may use an equal share of what is left.
 */
export async function searchGrid(
  network: Network,
  dataset: Dataset,
  settings: PriceRunSettings,
  hooks: RunHooks,
  checkpointer: Checkpointer,
): Promise<Search> {
  const grid = trialsOf(settings);
  const scheduledSteps = grid.map((each) => {
    const { epochs, stepsPerEpoch } = planTraining(dataset.split.parts.train.spans, each);
    return epochs * stepsPerEpoch;
  });
  const report = throttledProgress(hooks);
  const trials: Trial[] = [];
  let chosen: { best: Candidate; chosenTrial: number; bestStep: number; stopReason: StopReason } | undefined;
  let [steps, trainSeconds, labelledTicks, isCutShort] = [0, 0, 0, false];

  for (const [trial, each] of grid.entries()) {
    const secondsLeft = (settings.maxSeconds ?? Infinity) - trainSeconds;
    if (secondsLeft <= 0 && chosen) {
      isCutShort = true;
      break;
    }
    const laterSteps = sum(scheduledSteps.slice(trial + 1));
    const limited = { ...each, maxSeconds: secondsLeft / (grid.length - trial) };
    const onProgress: TrialHooks['onProgress'] = ({ step, plannedSteps, point }) =>
      report({
        step: steps + step,
        plannedSteps: steps + plannedSteps + laterSteps,
        point: point && { ...point, trial, step: steps + step, trainSeconds: trainSeconds + point.trainSeconds },
      });
    const { best, stopReason, ...spent } = await checkpointer.stage(
      `trial ${trial}`,
      (bookmark: Bookmark<SavedTrial>) =>
        train(network, dataset, limited, { signal: hooks.signal, onProgress, bookmark }),
    );
    const diverged = stopReason === 'diverged';
    if (best && !diverged && best.f1 > (chosen?.best.f1 ?? -1)) {
      chosen = { best, chosenTrial: trial, bestStep: steps + best.step, stopReason };
    }
    const { learningRate, batchSize } = each;
    const validationF1 = best?.f1 ?? 0;
    trials.push({
      learningRate,
      batchSize,
      validationF1,
      steps: spent.steps,
      trainSeconds: spent.trainSeconds,
      diverged,
    });
    steps += spent.steps;
    trainSeconds += spent.trainSeconds;
    labelledTicks += spent.labelledTicks;
    isCutShort ||= stopReason === 'max-seconds';
  }

  if (!chosen) {
    throw new InputError(`Training diverged. Try a learning rate below ${Math.min(...settings.learningRates)}.`);
  }
  const stopReason = isCutShort ? 'max-seconds' : chosen.stopReason;
  return { ...chosen, stopReason, trials, steps, trainSeconds, labelledTicks };
}
