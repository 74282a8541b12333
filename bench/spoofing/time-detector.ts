import { useBackend } from '@lobscope/ml/engine/backend';
import type { TimedScores } from '@lobscope/ml/spoofing/detectors/comparison.fixture';
import { detectorEntry, type DetectorName } from '@lobscope/ml/spoofing/detectors/registry';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cpuSeconds } from '../support/cpu.js';

// The product's twin of peers/sklearn_detectors.py.

type Round = Omit<TimedScores, 'scores'> & { readonly scores: Float32Array };

const WARM_UP_ROWS = 2000;

const [folder, name, ...numbers] = process.argv.slice(2);
const [width, nu, ...seeds] = numbers.map(Number);
const [fitted, scored] = ['fitted', 'scored'].map(
  (part) => new Float32Array(new Uint8Array(readFileSync(join(folder, part))).buffer),
);
await useBackend('cpu');
const { detector } = await detectorEntry(name as DetectorName).load();

async function run(seed: number, mostRows = Infinity): Promise<Round> {
  const start = cpuSeconds();
  const options = { nu, seed, signal: new AbortController().signal };
  const state = await detector.fit({ values: fitted.subarray(0, mostRows * width), width }, options);
  const middle = cpuSeconds();
  const scores = await detector.score(state, { values: scored.subarray(0, mostRows * width), width });
  return { fitSeconds: middle - start, scoreSeconds: cpuSeconds() - middle, scores };
}

await run(0, WARM_UP_ROWS);
const runs: Round[] = [];
for (const seed of seeds) runs.push(await run(seed));
// Made into lists only now, or collecting their garbage would count towards the next round.
console.log(JSON.stringify(runs.map((round) => ({ ...round, scores: [...round.scores] }))));
