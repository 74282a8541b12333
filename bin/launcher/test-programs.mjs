import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { condaEnvironment } from './conda.mjs';
import { findProgram } from './paths.mjs';
import { SetupError } from './processes.mjs';

/** @returns {Promise<string>} the folder of PostgreSQL's server programs */
export async function findPostgres() {
  const initdb = findProgram(['initdb']);
  // Debian keeps the server's programs off the PATH.
  const installed = initdb
    ? dirname(realpathSync(initdb))
    : spawnSync('pg_config', ['--bindir']).stdout?.toString().trim();
  const folder = process.env.LOBSCOPE_POSTGRES || installed;
  if (folder && existsSync(join(folder, 'postgres'))) return folder;
  // PostgreSQL refuses to run as root, and no other user can read root's own cache.
  const prefix = await condaEnvironment(
    'postgres',
    ['postgresql'],
    process.getuid?.() === 0 ? '/var/cache/lobscope' : undefined,
  );
  if (!prefix) throw new SetupError('The tests need a PostgreSQL server. Install one, or install micromamba.');
  return join(prefix, 'bin');
}

/**
 * @param {{ torch: boolean }} needs
 * @returns {Promise<string>} a Python that can run the scripts in bench/peers
 */
export async function findPython({ torch }) {
  const modules = `numpy, pandas, pyarrow, sklearn${torch ? ', torch' : ''}`;
  const python = process.env.LOBSCOPE_PYTHON || findProgram(['python3']);
  if (python && spawnSync(python, ['-c', `import ${modules}`]).status === 0) return python;
  const isMkl = process.platform === 'linux' && process.arch === 'x64';
  const packages = [
    'python=3.12',
    'numpy',
    'pandas',
    'pyarrow',
    'scikit-learn',
    ...(torch ? [isMkl ? 'pytorch=*=cpu_mkl*' : 'pytorch'] : []),
  ];
  const prefix = await condaEnvironment('python', packages);
  if (!prefix) throw new SetupError(`This needs a Python with ${modules}. Install them, or install micromamba.`);
  return join(prefix, 'bin', 'python');
}

/** @returns {Promise<string>} a folder that has curl and jq, or nothing where the PATH has both */
export async function findShellTools() {
  if (findProgram(['curl']) && findProgram(['jq'])) return '';
  const prefix = await condaEnvironment('shell', ['curl', 'jq']);
  if (!prefix) throw new SetupError('The tests need curl and jq. Install them, or install micromamba.');
  return join(prefix, 'bin');
}
