import { expect, test, vi } from 'vitest';
import { Refusal } from '../errors.js';
import { KeptTapes } from './kept-tapes.js';
import { KEPT } from './limits.js';

vi.mock('../predictions/sampler.js', () => ({
  Sampler: class {
    bytes = 0;
    hasEnded = false;
    step = async () => this.bytes;
    async [Symbol.asyncDispose]() {
      this.hasEnded = true;
    }
  },
}));

function setUp() {
  const loaded: any[] = [];
  async function loadWithValidation(sampler, runId) {
    loaded.push(Object.assign(sampler, { runId, bytes: runId === 'huge' ? 2 * KEPT.bytes : 1000 }));
    if (runId === 'broken') throw new Error('No weights.');
  }
  const tapes = new KeptTapes({ loadWithValidation });
  const ask = (runId: string) => tapes.use(runId, async (sampler: any) => sampler.runId);
  return { tapes, ask, loaded, alive: () => loaded.filter(({ hasEnded }) => !hasEnded).map(({ runId }) => runId) };
}

test('a run is predicted once, however often it is asked for and refused', async () => {
  const { tapes, ask, loaded } = setUp();
  expect(await Promise.all(['a', 'a', 'b'].map(ask))).toEqual(['a', 'a', 'b']);
  await expect(tapes.use('a', () => Promise.reject(new Refusal('BAD_USER_INPUT', 'Too fine.')))).rejects.toThrow();
  await ask('a');
  expect(loaded).toHaveLength(2);
});

test('runs give way to newer ones, but not in the middle of their work, and closing ends the rest', async () => {
  const { tapes, ask, alive } = setUp();
  await ask('a');
  const working = Promise.withResolvers<string>();
  const answer = tapes.use('a', () => working.promise);
  for (const runId of 'bcdef') await ask(runId);
  expect(alive()).toEqual([...'acdef']);
  working.resolve('done');
  await answer;
  await ask('huge');
  expect(alive()).toEqual(['huge']);
  await tapes[Symbol.asyncDispose]();
  expect(alive()).toEqual([]);
});

test('a process that fails is ended, and the next request gets another', async () => {
  const { tapes, ask, loaded, alive } = setUp();
  await expect(ask('broken')).rejects.toThrow('No weights.');
  await expect(tapes.use('a', () => Promise.reject(new Error('It died.')))).rejects.toThrow('It died.');
  await ask('a');
  expect([loaded.length, alive()]).toEqual([3, ['a']]);
});
