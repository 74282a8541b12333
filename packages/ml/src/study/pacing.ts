import type { RunHooks } from './run-hooks.js';

/** Each report costs the server a write and every watcher a read, on cores that training could use. */
const PROGRESS_INTERVAL_MS = 500;

/** Whether one of `validations`, spread evenly over the planned steps, follows this one. Steps count from 1. */
export function validatesAfter(step: number, plannedSteps: number, validations: number): boolean {
  const dueBy = (steps: number): number => Math.floor((steps * validations) / plannedSteps);
  return dueBy(step) > dueBy(step - 1);
}

/** Passes on every point of the curve, and other progress only when none has gone out for a while. */
export function throttledProgress(hooks: RunHooks): RunHooks['onProgress'] {
  let reportedAtMs = -Infinity;
  return (progress) => {
    if (!progress.point && performance.now() - reportedAtMs < PROGRESS_INTERVAL_MS) return;
    hooks.onProgress(progress);
    reportedAtMs = performance.now();
  };
}
