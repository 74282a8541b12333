import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { basename } from 'node:path';
import { ROOT } from './paths.mjs';

/** A failure whose message tells the user all that they need. */
export class SetupError extends Error {}

/**
 * Runs a set-up program. Its output goes to standard error, which leaves standard output to `--json`.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 * @returns {Promise<void>}
 */
export async function run(program, args, options = {}) {
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  const [code, signal] = await once(child, 'exit').catch((/** @type {Error} */ error) => {
    throw new SetupError(`Could not start ${program}: ${error.message}`);
  });
  if (code !== 0) throw new SetupError(`${basename(program)} failed (${signal ?? `exit status ${code}`}); see above.`);
}

/**
 * Gives a program the terminal, and ends as it ends.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<void>}
 */
export async function handOver(program, args, env) {
  const child = spawn(program, args, { stdio: 'inherit', env });
  for (const name of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) process.on(name, () => child.kill(name));
  const [code, signal] = /** @type {[number | null, NodeJS.Signals]} */ (await once(child, 'exit'));
  process.exitCode = code ?? 128 + constants.signals[signal];
}

/**
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function reportFailure(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`lobscope: ${error.message}`);
    process.exitCode = 1;
  }
}
