import { delimiter, dirname, join } from 'node:path';
import { condaEnvironment } from './conda.mjs';
import { CACHE_FOLDER, ROOT } from './paths.mjs';
import { SetupError } from './processes.mjs';

/**
 * @typedef {object} Runtime
 * @property {string} node
 * @property {string | undefined} condaPrefix
 * @property {NodeJS.ProcessEnv} env
 */

/**
 * Node comes from the same environment as libtensorflow, whose libstdc++ may be newer than the system's.
 * @returns {Promise<Runtime>}
 */
export async function findRuntime() {
  const condaPrefix =
    process.env.LOBSCOPE_RUNTIME === 'system'
      ? undefined
      : await condaEnvironment('runtime', ['nodejs=24', 'libtensorflow=2.19.1']);
  if (!condaPrefix) requireRecentNode();
  const node = condaPrefix ? join(condaPrefix, 'bin', 'node') : process.execPath;
  const env = {
    ...process.env,
    PATH: [dirname(node), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
    NODE_COMPILE_CACHE: join(CACHE_FOLDER, 'compiled-javascript'),
    NEXT_TELEMETRY_DISABLED: '1',
    CHECKPOINT_DISABLE: '1',
  };
  return { node, condaPrefix, env };
}

function requireRecentNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12)) return;
  throw new SetupError(
    `Node ${process.versions.node} is too old. Install micromamba (https://mamba.readthedocs.io), ` +
      'and lobscope will fetch its own Node and TensorFlow; or install Node 22.12 or later.',
  );
}
