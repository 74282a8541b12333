import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, ROOT, STATE_FOLDER } from './paths.mjs';
import { run, SetupError } from './processes.mjs';
import { digest, ensure } from './steps.mjs';

const PROBLEM_FILE = join(STATE_FOLDER, 'tensorflow-problem');

/**
 * Gives @tensorflow/tfjs-node-gpu its native binding. A failure is not fatal: the CPU build stands in for the CUDA
 * build, and WebAssembly for that.
 * @param {import('./runtime.mjs').Runtime} runtime
 * @param {boolean} retries whether to try again after a failure, whose cause may have gone
 * @returns {Promise<{ runtime: import('./runtime.mjs').Runtime, tensorFlowProblem: string | null }>}
 */
export async function prepareTensorFlow(runtime, retries) {
  const problem = await prepareBinding(runtime, retries);
  if (problem && runtime.fallBack) return prepareTensorFlow(await runtime.fallBack(problem), retries);
  return { runtime, tensorFlowProblem: problem || null };
}

/**
 * @param {import('./runtime.mjs').Runtime} runtime
 * @param {boolean} retries
 * @returns {Promise<string>} why there is no binding, or the empty string
 */
async function prepareBinding(runtime, retries) {
  const folder = realpathSync(join(ROOT, 'packages/ml/node_modules/@tensorflow/tfjs-node-gpu'));
  const compiler = process.env.CXX || findProgram(['c++', 'g++', 'clang++']);
  const step = {
    title: "preparing TensorFlow's native binding",
    stamp: join(folder, 'lobscope-binding-stamp'),
    key: digest([runtime.node, compiler ?? '']),
    outputs: [PROBLEM_FILE],
  };
  if (retries && existsSync(PROBLEM_FILE) && readFileSync(PROBLEM_FILE, 'utf8')) rmSync(PROBLEM_FILE);
  const removeBinding = () => rmSync(join(folder, 'lib'), { recursive: true, force: true });
  await ensure(step, async () => {
    let problem = '';
    try {
      if (runtime.condaPrefix) {
        await compileBinding(folder, runtime.condaPrefix, compiler);
      } else {
        removeBinding();
        await run(runtime.node, ['scripts/install.js', 'gpu', 'download'], { cwd: folder, env: runtime.env });
      }
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      removeBinding();
      problem = runtime.condaPrefix ? error.message : "The TensorFlow package's own installer failed.";
      const outcome = 'Training will use WebGPU or WebAssembly; see `lobscope doctor`.';
      if (!runtime.fallBack) console.error(`lobscope: ${problem} ${outcome}`);
    }
    writeFileSync(PROBLEM_FILE, problem);
  });
  return readFileSync(PROBLEM_FILE, 'utf8');
}

/**
 * @param {string} folder
 * @param {string} prefix
 * @param {string | undefined} compiler
 * @returns {Promise<void>}
 */
async function compileBinding(folder, prefix, compiler) {
  if (!compiler) throw new SetupError('No C++ compiler (c++, g++ or clang++) is on the PATH.');
  const binding = join(folder, 'lib', 'napi-v8', 'tfjs_binding.node');
  const draft = join(dirname(binding), 'draft.node');
  const libraries = join(prefix, 'lib');
  mkdirSync(dirname(binding), { recursive: true });
  await run(compiler, [
    ...['-std=c++17', '-O2', '-w', '-shared', '-fPIC', '-DNAPI_VERSION=8', '-DNODE_GYP_MODULE_NAME=tfjs_binding'],
    ...(process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : []),
    ...[`-I${join(prefix, 'include')}`, `-I${join(prefix, 'include', 'node')}`],
    ...['tfjs_backend.cc', 'tfjs_binding.cc'].map((file) => join(folder, 'binding', file)),
    ...[`-L${libraries}`, `-Wl,-rpath,${libraries}`, '-ltensorflow', '-ltensorflow_framework', '-o', draft],
  ]);
  // A library that CUDA's build needs and lacks shows only as it loads.
  const env = { ...process.env, CUDA_VISIBLE_DEVICES: '-1', TF_CPP_MIN_LOG_LEVEL: '3' };
  await run(join(prefix, 'bin', 'node'), ['--require', draft, '--eval', '0'], { env }).catch(() => {
    throw new SetupError(`The library in ${prefix} does not load; see above.`);
  });
  // In one move, since a running server may start a trainer at any moment.
  renameSync(draft, binding);
}
