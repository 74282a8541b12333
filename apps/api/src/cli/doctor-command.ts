import type { useBackend } from '@lobscope/ml/engine/backend';
import { backendEnvironment } from '@lobscope/ml/engine/environment';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { readConfiguration } from '../configuration.js';
import { compiledPath, VERSION } from '../installation.js';
import { findServer } from '../server/home.js';
import { CommandError } from './command-error.js';
import { printJson } from './output.js';

interface LauncherReport {
  readonly condaPrefix?: string | null;
  readonly tensorFlowProblem?: string | null;
}

type ChosenBackend = Awaited<ReturnType<typeof useBackend>>;

export async function doctorCommand(options: { json?: boolean }): Promise<void> {
  const { home, databaseUrl, trainingThreads } = readConfiguration();
  const launcher = JSON.parse(process.env.LOBSCOPE_LAUNCHER_REPORT ?? '{}') as LauncherReport;
  const backend = await probeBackend();
  const report = {
    version: VERSION,
    node: process.versions.node,
    runtime: launcher.condaPrefix ? `conda-forge, in ${launcher.condaPrefix}` : "the system's Node",
    backend: backend.name,
    backendDescription: backend.description,
    skippedBackends: backend.skipped,
    trainingThreads,
    home,
    database: databaseUrl ? 'PostgreSQL at DATABASE_URL' : 'embedded (PGlite)',
    server: findServer(home)?.url ?? null,
    advice: advise(backend, launcher),
  };
  if (options.json) return printJson(report);

  const lines = [
    ['lobscope', report.version],
    ['Node', `${report.node} (${report.runtime})`],
    ['Backend', `${backend.name}: ${backend.description}`],
    ...backend.skipped.map(({ name, reason }) => ['', `not ${name}: ${reason}`]),
    ['Threads', `${trainingThreads} runs at a time (LOBSCOPE_THREADS)`],
    ['Home', home],
    ['Database', report.database],
    ['Server', report.server ?? 'not running'],
    ['Faster', report.advice],
  ];
  for (const [title, text] of lines) console.log(`${title.padEnd(10)}${text}`);
}

async function probeBackend(): Promise<ChosenBackend> {
  const env = { ...process.env, ...backendEnvironment('auto') };
  const { stdout } = await promisify(execFile)(process.execPath, [compiledPath('cli/backend-probe')], { env }).catch(
    (error: Error & { stderr?: string; signal?: string }) => {
      throw new CommandError(`No training backend loads (${error.signal ?? 'it failed'}).\n${error.stderr}`);
    },
  );
  return JSON.parse(stdout) as ChosenBackend;
}

function advise(backend: ChosenBackend, { condaPrefix, tensorFlowProblem }: LauncherReport): string {
  if (backend.name !== 'wasm') return 'The native library is in use. More cores train more runs at a time.';
  const cure = condaPrefix
    ? 'Install a C++ compiler (g++ or clang++), or name one in CXX'
    : 'Install micromamba and a C++ compiler (g++ or clang++)';
  return `${tensorFlowProblem ?? 'The native library does not load.'} ${cure}, and run the doctor again: it retries the native backend.`;
}
