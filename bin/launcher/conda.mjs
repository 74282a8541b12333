import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_FOLDER, findProgram } from './paths.mjs';
import { run } from './processes.mjs';
import { digest, ensure } from './steps.mjs';

/**
 * Installs conda-forge packages into a folder of their own, once.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} [parent]
 * @returns {Promise<string | undefined>} the folder, or nothing where there is no conda to make it with
 */
export async function condaEnvironment(name, packages, parent = CACHE_FOLDER) {
  const prefix = join(parent, `${name}-${digest(packages)}`);
  const stamp = join(prefix, '.complete');
  if (existsSync(stamp)) return prefix;
  const conda = findProgram(['micromamba', 'mamba', 'conda']);
  if (!conda) return undefined;
  await ensure({ title: `installing ${packages.join(', ')} from conda-forge`, stamp, key: 'complete' }, async () => {
    rmSync(prefix, { recursive: true, force: true });
    await run(conda, ['create', '--yes', '--prefix', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  });
  return prefix;
}
