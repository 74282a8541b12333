import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants as access, mkdirSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { basename, join } from 'node:path';
import { CACHE_FOLDER, isAllowed, ROOT } from './paths.mjs';

/** @type {NodeJS.Signals[]} */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

/** A failure whose message tells the user all that they need. */
export class SetupError extends Error {}

/**
 * Runs a set-up program. Its output goes to standard error, which leaves standard output to `--json`.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 * @returns {Promise<void>}
 */
export async function run(program, args, { cwd = ROOT, env = process.env } = {}) {
  const child = spawn(program, args, { cwd, env: withWritableHome(env), stdio: ['ignore', 2, 2] });
  // Left running, it would work beside the next launcher's. An interruption is no failure for the caller to record.
  /** @param {NodeJS.Signals} name */
  const interrupt = (name) => {
    child.prependOnceListener('exit', () => process.exit(128 + constants.signals[name]));
    child.kill('SIGTERM');
  };
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);
  const [code, signal] = await once(child, 'exit')
    .catch((/** @type {Error} */ error) => {
      throw new SetupError(`Could not start ${program}: ${error.message}`);
    })
    .finally(() => ENDING_SIGNALS.forEach((name) => process.off(name, interrupt)));
  if (code !== 0) throw new SetupError(`${basename(program)} failed (${signal ?? `exit status ${code}`}); see above.`);
}

/**
 * npm, pnpm and conda keep their downloads in the home folder, which a service's user may lack or be unable to write.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function withWritableHome(env) {
  if (isAllowed(homedir(), access.W_OK)) return env;
  const home = join(CACHE_FOLDER, 'home');
  mkdirSync(home, { recursive: true });
  /** @param {string} name */
  const settings = (name) => [join(homedir(), name)].find((path) => isAllowed(path, access.R_OK));
  return { npm_config_userconfig: settings('.npmrc'), CONDARC: settings('.condarc'), ...env, HOME: home };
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
  for (const name of ENDING_SIGNALS) process.on(name, () => child.kill(name));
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
    const isFileProblem = error instanceof Error && 'syscall' in error;
    if (!(error instanceof SetupError || isFileProblem)) throw error;
    const cure = `Setting up needs a writable cache with free space: it is ${CACHE_FOLDER}, and LOBSCOPE_CACHE moves it.`;
    console.error(`lobscope: ${error.message}${isFileProblem ? `\n${cure}` : ''}`);
    process.exitCode = 1;
  }
}
