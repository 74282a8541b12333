import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { attemptJob } from './attempt.js';
import { OutOfMemory, TrainerCrash } from './trainer.js';
import { Trainers } from './trainers.js';
import { runsThatFit } from './training-device.js';

// Only the process is a stand-in, since no GPU is to hand.
vi.mock('./trainer.js', async (original) => ({
  ...(await original<object>()),
  Trainer: class {
    isAlive = true;
    constructor(
      readonly threads,
      readonly environment,
    ) {}
    perform = async ({ backend }) => ({ name: backend });
    stop = async () => void (this.isAlive = false);
  },
}));

const gpu = (uuid, gibibytes) => ({ uuid, name: `Card ${uuid}`, memoryMiB: 1024 * gibibytes });
const machine = (gpus, runsPerGpu?) => new Trainers(gpus, { trainingThreads: 2, runsPerGpu });

let stopping: AbortController;
beforeEach(() => void (stopping = new AbortController()));

async function launch(trainers, backend = 'auto') {
  const job: any = { status: 'queued', attempts: 0 };
  job.outcome = attemptJob(trainers, backend as never, stopping.signal, async () => {
    job.status = 'running';
    job.attempts++;
    return {
      lost: new AbortController().signal,
      async work(trainer: any, signal) {
        const { promise, resolve, reject } = Promise.withResolvers();
        signal.onabort = reject;
        Object.assign(job, { trainer, on: trainer.environment.CUDA_VISIBLE_DEVICES });
        job.end = (error) => setImmediate(error ? reject(error) : resolve(0));
        await promise;
        job.status = 'finished';
      },
      requeue: async () => void (job.status = 'queued'),
      fail: async (error) => Object.assign(job, { status: 'failed', error }),
      [Symbol.dispose]() {},
    };
  }).catch((error) => error);
  await setImmediate();
  return job;
}

async function launchMany(count, trainers, backend?) {
  const jobs: any[] = [];
  while (jobs.length < count) jobs.push(await launch(trainers, backend));
  return jobs;
}

test('a GPU takes the runs that its memory fits, unless a setting says otherwise', () => {
  expect([2, 4, 6, 8, 80].map((size) => runsThatFit(gpu('a', size)))).toEqual([1, 1, 2, 3, 4]);
  expect(runsThatFit({ ...gpu('a', 0), memoryMiB: null })).toBe(1);
  expect(machine([gpu('a', 6), gpu('b', 80)]).gpus).toMatchObject([{ capacity: 2 }, { capacity: 4 }]);
  expect(machine([gpu('a', 6), gpu('b', 80)], 7).gpus).toMatchObject([{ capacity: 7 }, { capacity: 7 }]);
});

test('jobs go to the least busy GPU, whose one process sees only that GPU', async () => {
  const jobs = await launchMany(7, machine([gpu('a', 6), gpu('b', 80)]));
  expect(jobs.map(({ on }) => on)).toEqual(['b', 'a', 'b', 'b', 'a', 'b', undefined]);
  expect(new Set(jobs.slice(0, 6).map(({ trainer }) => trainer)).size).toBe(2);
  expect(jobs[1].trainer).toMatchObject({
    threads: 2,
    environment: { LOBSCOPE_GPU_NAME: 'Card a', TF_FORCE_GPU_ALLOW_GROWTH: 'true' },
  });
  await jobs[1].end();
  expect(jobs[6].on).toBe('a');
});

test('runs on the processor share its cores whatever their backend, and see no GPU', async () => {
  const trainers = machine([gpu('a', 80)]);
  const jobs = [...(await launchMany(2, trainers, 'cpu')), await launch(trainers, 'wasm'), await launch(trainers)];
  expect(jobs.map(({ on, status }) => on ?? status)).toEqual(['-1', '-1', 'queued', 'a']);
});

test('a run that a neighbour crowded out waits for the GPU, and has it alone in a new process', async () => {
  const trainers = machine([gpu('a', 80)]);
  const [neighbour, crowded] = await launchMany(2, trainers);
  await crowded.end(new OutOfMemory('gpu'));
  const later = await launch(trainers);
  expect([neighbour.trainer.isAlive, crowded.status, later.status]).toEqual([true, 'queued', 'queued']);
  await neighbour.end();
  expect([neighbour.status, crowded.status, later.status]).toEqual(['finished', 'running', 'queued']);
  expect([neighbour.trainer.isAlive, crowded.trainer.isAlive]).toEqual([false, true]);
  await crowded.end();
  expect([crowded.status, later.status]).toEqual(['finished', 'running']);
});

test('a run that fits no GPU fails with the cure, and leaves nothing on them', async () => {
  const trainers = machine([gpu('a', 6), gpu('b', 80)]);
  const [neighbour, huge] = await launchMany(2, trainers);
  await neighbour.end();
  await huge.end(new OutOfMemory('gpu'));
  expect(huge).toMatchObject({ on: 'b', attempts: 2 });
  await huge.end(new OutOfMemory('gpu'));
  expect(huge).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(/GPU ran out of memory.*smaller batch/),
  });
  expect(huge.trainer.isAlive).toBe(false);
  expect(await launch(trainers)).toMatchObject({ on: 'b', trainer: { isAlive: true } });
});

test('a crash or a stop leaves jobs queued, those that wait included', async () => {
  const [crashed, ...others] = await launchMany(4, machine([]));
  await crashed.end(new TrainerCrash());
  expect([crashed.status, await crashed.outcome]).toEqual(['queued', expect.any(TrainerCrash)]);
  stopping.abort();
  expect(await Promise.all(others.map(({ outcome }) => outcome))).toEqual(Array(3).fill('interrupted'));
  expect(others.map(({ status, attempts }) => `${status} ${attempts}`)).toEqual(['queued 1', 'queued 1', 'queued 0']);
});
