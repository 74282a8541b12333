import { useBackend } from '@lobscope/ml/engine/backend';
import { backendEnvironment } from '@lobscope/ml/engine/environment';
import { spoofingJobs, spoofingSpecSchema, type SpoofingRunSettings } from '@lobscope/ml/spoofing/settings';
import type { RunHooks } from '@lobscope/ml/study/run-hooks';

export const HOOKS: RunHooks = { signal: new AbortController().signal, onProgress() {} };

/** Trains in this process on one thread, as a trainer does. TensorFlow reads its settings when it is first loaded. */
export async function useOneThread(): Promise<void> {
  Object.assign(process.env, backendEnvironment('cpu'));
  await useBackend('cpu');
}

/** The settings of a spoofing run in the proposed mode. */
export function proposedRun(spec: object): SpoofingRunSettings {
  const [[run]] = spoofingJobs(
    spoofingSpecSchema.parse({ study: 'spoofing', stocks: ['ANY'], modes: ['proposed'], ...spec }),
  );
  return run;
}
