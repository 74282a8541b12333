import { afterEach, expect, test, vi } from 'vitest';
import { KeptPredictions } from './kept-predictions.js';
import * as thread from './thinning-thread.js';

vi.mock('./limits.js', async (original) => ({ ...(await original<object>()), PREDICTION_WAIT_MS: 20 }));
afterEach(() => vi.restoreAllMocks());

const GRID = { axis: 'ticks', from: 0, to: 8, width: 4 } as const;
const dayNamed = (date): any => ({ date, startNs: BigInt(Date.parse(date)) * 1_000_000n });
const [MONDAY, TUESDAY] = ['2024-01-01', '2024-01-02'].map(dayNamed);
const oneSample = (date) => ({
  ...{ date, ticks: Int32Array.of(5), timesNs: Float64Array.of(9) },
  ...{ actual: Uint8Array.of(2), classes: Uint8Array.of(0) },
});

function setUp() {
  const started: { runId: string; signal: AbortSignal; ending: PromiseWithResolvers<void> }[] = [];
  async function* byDay(runId, _date, signal) {
    const ending = Promise.withResolvers<void>();
    signal.addEventListener('abort', () => ending.reject(signal.reason));
    started.push({ runId, signal, ending });
    await ending.promise;
    yield* [MONDAY.date, TUESDAY.date].map(oneSample);
  }
  const thinner: any = { run: async (name, input) => thread[name](input) };
  return { started, kept: new KeptPredictions({ byDay }, thinner) };
}

test('a run is predicted once, for all who ask and for its other days, and one run at a time', async () => {
  const { started, kept } = setUp();
  vi.spyOn(performance, 'now').mockReturnValue(0);
  expect(await Promise.all(['a', 'a', 'b'].map((id) => kept.thin(id, MONDAY, GRID)))).toEqual(Array(3).fill(undefined));
  started[0].ending.resolve();
  await expect
    .poll(() => kept.thin('a', TUESDAY, GRID))
    .toMatchObject({
      ...{ starts: [4], samples: [1], probabilities: null },
      confusions: [[0, 0, 0, 0, 0, 0, 1, 0, 0]],
    });
  expect(started.map(({ runId }) => runId)).toEqual(['a']);
});

test('a failure between two requests reaches the next, and the one after tries again', async () => {
  const { started, kept } = setUp();
  await kept.thin('c', MONDAY, GRID);
  started[0].ending.reject(new Error('No weights.'));
  await expect(kept.thin('c', MONDAY, GRID)).rejects.toThrow('No weights.');
  await kept.thin('c', MONDAY, GRID);
  expect(started).toHaveLength(2);
});

test('work that nobody asks about any more gives way, and closing stops the rest', async () => {
  const { started, kept } = setUp();
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  await kept.thin('d', MONDAY, GRID);
  now.mockReturnValue(60_000);
  await expect.poll(async () => (await kept.thin('e', MONDAY, GRID), started.length)).toBe(2);
  expect(started.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await kept[Symbol.asyncDispose]();
  expect(started[1].signal.aborted).toBe(true);
});
