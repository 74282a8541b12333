import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_FOLDER, findProgram } from './paths.mjs';
import { run } from './processes.mjs';
import { digest, ensure } from './steps.mjs';

const STAMP = '.complete';

/** @type {(name: string, packages: string[], parent: string) => string} */
const prefixOf = (name, packages, parent) => join(parent, `${name}-${digest(packages)}`);

/**
 * @param {string} name
 * @param {string[]} packages
 * @returns {string | undefined} the folder, if `condaEnvironment` has made it
 */
export function installedEnvironment(name, packages) {
  const prefix = prefixOf(name, packages, CACHE_FOLDER);
  return existsSync(join(prefix, STAMP)) ? prefix : undefined;
}

/**
 * Installs conda-forge packages into a folder of their own, once.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} [parent]
 * @returns {Promise<string | undefined>} the folder, or nothing where there is no conda to make it with
 */
export async function condaEnvironment(name, packages, parent = CACHE_FOLDER) {
  const prefix = prefixOf(name, packages, parent);
  const stamp = join(prefix, STAMP);
  if (existsSync(stamp)) return prefix;
  const conda = findProgram(['micromamba', 'mamba', 'conda']);
  if (!conda) return undefined;
  await ensure({ title: `installing ${packages.join(', ')} from conda-forge`, stamp, key: 'complete' }, async () => {
    rmSync(prefix, { recursive: true, force: true });
    await run(conda, ['create', '--yes', '--prefix', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  });
  return prefix;
}
