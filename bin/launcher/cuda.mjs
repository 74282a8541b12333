import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { condaEnvironment, installedEnvironment } from './conda.mjs';
import { surveyGpus } from './nvidia.mjs';
import { CACHE_FOLDER } from './paths.mjs';
import { SetupError } from './processes.mjs';
import { digest } from './steps.mjs';

/** conda-forge's libtensorflow depends on none of these. The last compiles the kernels that it builds on first use. */
const CUDA_LIBRARIES = [
  ...['cuda-version=12', 'cuda-cudart', 'cuda-cupti', 'cuda-nvrtc', 'cudnn=9', 'nccl'],
  ...['libcublas', 'libcufft', 'libcurand', 'libcusolver', 'libcusparse', 'libnvjitlink', 'cuda-nvcc-tools'],
];

const NOTICE_FILE = join(CACHE_FOLDER, 'cuda-notice');

/**
 * The CUDA build, where there is a GPU for it. A failure is announced once, and stands until a retry.
 * @param {(build: string) => string[]} packagesOf the runtime's packages, given the pattern of libtensorflow's build
 * @param {boolean} retries
 * @returns {Promise<{ prefix?: string, problem: string | null, reject: (reason: string) => string }>}
 * `reject` sets aside a build that turns out not to work, and returns the problem
 */
export async function findCudaBuild(packagesOf, retries) {
  const packages = [...packagesOf('cuda12*'), ...CUDA_LIBRARIES];
  const failureFile = join(CACHE_FOLDER, `cuda-failure-${digest(packages)}`);
  /** @param {string} reason */
  const reject = (reason) => {
    const problem = `TensorFlow's CUDA build could not be set up. ${reason}`;
    announce(problem);
    writeFileSync(failureFile, problem);
    return problem;
  };
  if (retries) rmSync(failureFile, { force: true });
  if (existsSync(failureFile)) return { problem: readFileSync(failureFile, 'utf8'), reject };

  // It trains on the CPU too. Keeping to it spares a command that hides the GPUs from rebuilding a server's binding.
  const installed = installedEnvironment('cuda', packages);
  if (installed) return { prefix: installed, problem: null, reject };

  const { gpus, problem } = await surveyGpus();
  if (gpus.length === 0) {
    if (problem) announce(problem);
    return { problem: null, reject };
  }
  try {
    return { prefix: await condaEnvironment('cuda', packages), problem: null, reject };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const cure = `It is a download of about 2.5 GB, into ${CACHE_FOLDER}: check the network and the free space.`;
    return { problem: reject(`${error.message} ${cure}`), reject };
  }
}

/** @param {string} problem */
function announce(problem) {
  if (existsSync(NOTICE_FILE) && readFileSync(NOTICE_FILE, 'utf8') === problem) return;
  console.error(`lobscope: ${problem} Going on with the CPU build; \`lobscope doctor\` tries again.`);
  mkdirSync(CACHE_FOLDER, { recursive: true });
  writeFileSync(NOTICE_FILE, problem);
}
