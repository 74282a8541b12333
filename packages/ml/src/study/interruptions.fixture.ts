import { onTestFinished, vi } from 'vitest';

const TIMES = new Set(['trainSeconds', 'labelledTicksPerSecond']);

/** Bytes as text, which compares far faster. */
export function withoutTimes(outcome) {
  const replace = (key, value) =>
    TIMES.has(key) ? undefined : value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value;
  return JSON.parse(JSON.stringify(outcome, replace));
}

/** So that a few steps last longer than the least `maxSeconds`, however fast the machine is. */
export function hastenClock() {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 100 * now());
  onTestFinished(() => clock.mockRestore());
}

/** One attempt that goes to the end. With `store` it is offered a checkpoint at every chance. */
export async function attempt(run, { saved, store, points = [] }: any = {}) {
  let isResumed;
  const result = await run({
    signal: new AbortController().signal,
    onProgress: ({ point }) => point && points.push(point),
    checkpoints: {
      saved,
      intervalSeconds: store ? 0 : Infinity,
      onStart: (resumed) => (isResumed = resumed),
      store: (checkpoint) => Promise.resolve(store(checkpoint)),
    },
  });
  return { outcome: { result, points }, isResumed };
}

/** Each attempt dies as soon as it has stored one checkpoint. So none runs long enough to replay a training step. */
export async function dieAtEveryCheckpoint(run) {
  const death = new Error('died');
  const points = [];
  let saved;
  const store = (checkpoint) => {
    saved = checkpoint;
    throw death;
  };
  for (let deaths = 0; deaths < 200; deaths++) {
    try {
      return { deaths, ...(await attempt(run, { saved, store, points })) };
    } catch (error) {
      if (error !== death) throw error;
    }
  }
  throw new Error('The attempts get nowhere.');
}

/** An undisturbed run, with each checkpoint and the curve up to it. */
export async function collectCheckpoints(run) {
  const points = [];
  const checkpoints: any[] = [];
  const store = (saved) => checkpoints.push({ saved, points: [...points] });
  return { checkpoints, ...(await attempt(run, { store, points })) };
}
