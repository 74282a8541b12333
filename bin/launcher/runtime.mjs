import { delimiter, dirname, join } from 'node:path';
import { condaEnvironment } from './conda.mjs';
import { findCudaBuild } from './cuda.mjs';
import { ROOT, STATE_FOLDER } from './paths.mjs';
import { SetupError } from './processes.mjs';

/**
 * @typedef {object} Runtime
 * @property {string} node
 * @property {string | undefined} condaPrefix
 * @property {NodeJS.ProcessEnv} env
 * @property {string | null} cudaProblem why the CUDA build could not be set up
 * @property {(reason: string) => Promise<Runtime>} [fallBack] only of the CUDA build: sets it aside for the CPU build
 */

/**
 * Node comes from the same environment as libtensorflow, whose libstdc++ may be newer than the system's.
 * @param {string} build left open, conda takes the CUDA build wherever there is a driver, without its libraries
 */
const packagesOf = (build) => ['nodejs=24', `libtensorflow=2.19.1=${build}`];

/**
 * @param {boolean} retries whether to try the CUDA build again after a failure
 * @returns {Promise<Runtime>}
 */
export async function findRuntime(retries) {
  if (process.env.LOBSCOPE_RUNTIME === 'system') return runtimeIn(undefined, null);
  const { prefix, problem, reject } = await findCudaBuild(packagesOf, retries);
  if (!prefix) return cpuRuntime(problem);
  const runtime = runtimeIn(prefix, null);
  // TensorFlow compiles some GPU kernels on first use, and does not look here for the libdevice that they need.
  runtime.env.XLA_FLAGS = `--xla_gpu_cuda_data_dir="${prefix}" ${process.env.XLA_FLAGS ?? ''}`.trim();
  return { ...runtime, fallBack: (reason) => cpuRuntime(reject(reason)) };
}

/**
 * @param {string | null} cudaProblem
 * @returns {Promise<Runtime>}
 */
async function cpuRuntime(cudaProblem) {
  return runtimeIn(await condaEnvironment('runtime', packagesOf('cpu*')), cudaProblem);
}

/**
 * @param {string | undefined} condaPrefix
 * @param {string | null} cudaProblem
 * @returns {Runtime}
 */
function runtimeIn(condaPrefix, cudaProblem) {
  if (!condaPrefix) requireRecentNode();
  const node = condaPrefix ? join(condaPrefix, 'bin', 'node') : process.execPath;
  const env = {
    ...process.env,
    PATH: [dirname(node), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
    NODE_COMPILE_CACHE: join(STATE_FOLDER, 'compiled-javascript'),
    NEXT_TELEMETRY_DISABLED: '1',
    CHECKPOINT_DISABLE: '1',
  };
  return { node, condaPrefix, env, cudaProblem };
}

/** zstd came to node:zlib in 22.15 and 23.8. */
function requireRecentNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 23 || (major === 23 && minor >= 8) || (major === 22 && minor >= 15)) return;
  throw new SetupError(
    `Node ${process.versions.node} is too old. Install micromamba (https://mamba.readthedocs.io), ` +
      'and lobscope will fetch its own Node and TensorFlow; or install Node 22.15 or later.',
  );
}
