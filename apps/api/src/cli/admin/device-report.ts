import type { BackendChoice } from '@lobscope/ml/engine/backend';
import { surveyGpus, type Gpu } from '../../../../../bin/launcher/nvidia.mjs';
import type { Configuration } from '../../configuration.js';
import { Trainers } from '../../jobs/trainers.js';
import { CommandError } from '../command-error.js';

export interface DeviceReport {
  /** What a run gets by default. */
  readonly backend: BackendChoice;
  readonly nvidiaGpus: (Gpu & { readonly runsAtOnce: number; readonly problem: string | null })[];
  /** Why a GPU is not in that list. */
  readonly nvidiaProblem: string | null;
  readonly webGpu: { readonly adapter: string | null; readonly problem: string | null };
}

interface Trial {
  readonly choice?: BackendChoice;
  readonly problem: string | null;
}

const trial = (starting: Promise<BackendChoice>): Promise<Trial> =>
  starting.then(
    (choice) => ({ choice, problem: null }),
    (error: Error) => ({ problem: error.message }),
  );

/** Tries each device as a server would, in processes of their own, so that a library that crashes is reported. */
export async function reportDevices(configuration: Configuration): Promise<DeviceReport> {
  const { gpus, problem } = await surveyGpus();
  await using trainers = new Trainers(gpus, configuration);
  const { signal } = new AbortController();
  const { processor } = trainers;
  const webGpuTask = { name: 'warmUp', input: null, backend: 'webgpu' } as const;
  const [webGpu, withoutCuda, ...onGpus] = await Promise.all([
    trial(processor.trainerFor('webgpu').perform(webGpuTask, [], signal)),
    ...[processor, ...trainers.gpus].map((device) => trial(device.warmUp(1, signal))),
  ]);
  const backend = [...onGpus, withoutCuda].find(({ choice }) => choice)?.choice;
  if (!backend) throw new CommandError(`No training backend works. ${withoutCuda.problem}`);
  return {
    backend,
    nvidiaGpus: gpus.map((gpu, at) => ({
      ...gpu,
      runsAtOnce: onGpus[at].choice ? trainers.gpus[at].capacity : 0,
      problem: onGpus[at].problem,
    })),
    nvidiaProblem: problem,
    webGpu: { adapter: webGpu.choice?.description ?? null, problem: webGpu.problem },
  };
}
