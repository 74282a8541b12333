import { afterEach, expect, test, vi } from 'vitest';
import { Checkpointer } from './checkpointer.js';

const NETWORK = { backend: 'cpu', parameters: 10 };

function open({ saved, intervalSeconds = 0, network = NETWORK, whileStoring = () => {} }: any = {}) {
  const stored: Uint8Array[] = [];
  const onStart = vi.fn();
  const store = (checkpoint) => Promise.resolve(void stored.push(checkpoint)).then(whileStoring);
  return { stored, onStart, checkpointer: new Checkpointer({ saved, intervalSeconds, onStart, store }, network) };
}

const giving = (result) => () => Promise.resolve(result);
const savedState = ({ saved }) => Promise.resolve(saved);

async function checkpointInSecondStage() {
  const { checkpointer, stored } = open();
  await checkpointer.stage('first', giving({ values: Float32Array.of(1, NaN), least: Infinity }));
  await checkpointer.stage('second', (bookmark) => Promise.resolve(bookmark.save({ step: 7 })));
  return stored[1];
}

afterEach(() => void vi.useRealTimers());

test('stages that have ended are skipped, and only the one under way gets its state', async () => {
  const saved = await checkpointInSecondStage();
  const { checkpointer, onStart } = open({ saved });
  expect(onStart.mock.calls).toEqual([[true]]);
  expect(await checkpointer.stage('first', giving('again'))).toEqual({
    values: Float32Array.of(1, NaN),
    least: Infinity,
  });
  expect(await checkpointer.stage('second', savedState)).toEqual({ step: 7 });
  expect(await open({ saved }).checkpointer.stage('third', savedState)).toBeUndefined();
});

test.each([
  ['from another backend', (saved) => ({ saved, network: { ...NETWORK, backend: 'wasm' } })],
  ['of another network', (saved) => ({ saved, network: { ...NETWORK, parameters: 11 } })],
  ['cut short', (saved) => ({ saved: saved.subarray(0, -1) })],
  ['with a changed byte', (saved) => ({ saved: saved.map((byte, at) => byte ^ Number(at === saved.length - 5)) })],
  ['that is empty', () => ({ saved: new Uint8Array() })],
])('a checkpoint %s means starting afresh', async (_, spoil) => {
  const { checkpointer, onStart } = open(spoil(await checkpointInSecondStage()));
  expect(onStart.mock.calls).toEqual([[false]]);
  expect(await checkpointer.stage('first', giving('again'))).toBe('again');
});

test.each([
  { storingSeconds: 0, times: [30, 60, 90, 120, 150, 180, 210, 240, 270, 300, 330] },
  { storingSeconds: 1, times: [30, 130, 230, 330] },
  { storingSeconds: 60, times: [30, 330] },
])('saves that take $storingSeconds s come at $times', async ({ storingSeconds, times }) => {
  vi.useFakeTimers();
  const whileStoring = () => new Promise((resolve) => setTimeout(resolve, 1000 * storingSeconds));
  const savedAt: number[] = [];
  await open({ intervalSeconds: 30, whileStoring }).checkpointer.stage('only', async (bookmark) => {
    for (let second = 0; second < 340; second++) {
      if (bookmark.isDue) bookmark.save(savedAt.push(second));
      await vi.advanceTimersByTimeAsync(1000);
    }
  });
  expect(savedAt).toEqual(times);
});
