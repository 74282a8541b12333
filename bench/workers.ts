import { benchCrowd } from './workers/crowd.js';
import { benchPair } from './workers/pair.js';

/** How a study's time falls with a second worker, and what many workers ask of the database. */
export async function benchWorkers(): Promise<void> {
  if (process.platform !== 'linux') return console.log('Not measured: this needs Linux.');
  await benchPair();
  await benchCrowd();
}
