import { Piscina } from 'piscina';
import { compiledPath } from '../installation.js';
import type { Dossier } from './dossier.js';

let pool: Piscina<Dossier, string> | undefined;

/** One report is written at a time, in a thread that holds no process open and ends when it has been idle a while. */
export function renderInThread(dossier: Dossier, signal: AbortSignal): Promise<string> {
  pool ??= new Piscina({
    filename: compiledPath('html-report/render'),
    name: 'renderReport',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    // React's development build is several times slower.
    env: { NODE_ENV: 'production' },
    execArgv: [],
  });
  return pool.run(dossier, { signal });
}
