import type { Command } from 'commander';
import { readConfiguration } from '../../configuration.js';
import { ROOT, VERSION } from '../../installation.js';
import { findServer } from '../../server/home.js';
import type { DeviceReport } from './device-report.js';
import { print, printJson } from '../terminal/print.js';
import { jsonOption } from '../options.js';

interface LauncherReport {
  readonly condaPrefix?: string | null;
  readonly isCudaBuild?: boolean;
  readonly cudaProblem?: string | null;
  readonly tensorFlowProblem?: string | null;
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('explain the runtime, and how to make it faster')
    .addOption(jsonOption)
    .action(doctorCommand);
}

async function doctorCommand(options: { json?: boolean }): Promise<void> {
  const configuration = readConfiguration();
  const { home, databaseUrl, trainingThreads } = configuration;
  const launcher = JSON.parse(process.env.LOBSCOPE_LAUNCHER_REPORT ?? '{}') as LauncherReport;
  const devices = await (await import('./device-report.js')).reportDevices(configuration);
  const { backend, nvidiaGpus, webGpu } = devices;
  const report = {
    version: VERSION,
    installation: ROOT,
    package: process.env.LOBSCOPE_PACKAGE || null,
    node: process.versions.node,
    runtime: launcher.condaPrefix ? `conda-forge, in ${launcher.condaPrefix}` : "the system's Node",
    backend: backend.name,
    backendDescription: backend.description,
    skippedBackends: backend.skipped,
    // A software WebGPU adapter is never the default.
    gpu: backend.name === 'cuda' || backend.name === 'webgpu',
    nvidiaGpus,
    cudaProblem: devices.nvidiaProblem ?? launcher.cudaProblem ?? null,
    webGpu,
    trainingThreads,
    home,
    database: databaseUrl ? 'PostgreSQL at DATABASE_URL' : 'embedded (PGlite)',
    server: findServer(home)?.url ?? null,
    advice: advise(devices, launcher),
  };
  if (options.json) return printJson(report);

  const gpuLines = nvidiaGpus.map(({ name, memoryMiB, runsAtOnce, problem }) => {
    const use = problem ? `not in use. ${problem}` : `${runsAtOnce} runs at a time (LOBSCOPE_RUNS_PER_GPU)`;
    return `${name}, ${memoryMiB ?? 'unknown'} MiB: ${use}`;
  });
  if (report.cudaProblem) gpuLines.push(report.cudaProblem);
  const lines = [
    ['lobscope', report.version],
    ['Folder', report.package ? `${ROOT}, installed from ${report.package}` : ROOT],
    ['Node', `${report.node} (${report.runtime})`],
    ['Backend', `${backend.name}: ${backend.description}`],
    ...(gpuLines.length > 0 ? gpuLines : ['no GPU found']).map((line) => ['NVIDIA', line]),
    ['WebGPU', webGpu.adapter ?? webGpu.problem ?? ''],
    ['Threads', `${trainingThreads} runs at a time on the processor (LOBSCOPE_THREADS)`],
    ['Home', home],
    ['Database', report.database],
    ['Server', report.server ?? 'not running'],
    ['Faster', report.advice],
  ];
  for (const [title, text] of lines) print(`${title.padEnd(10)}${text}`);
}

function advise({ backend, nvidiaGpus, nvidiaProblem }: DeviceReport, launcher: LauncherReport): string {
  const { condaPrefix, isCudaBuild, cudaProblem, tensorFlowProblem } = launcher;
  const retry = 'and run the doctor again: it retries';
  if (backend.name === 'cuda') return 'CUDA is in use. More GPUs train more runs at a time.';
  if (tensorFlowProblem || backend.name === 'wasm') {
    const cure = condaPrefix
      ? 'Install a C++ compiler (g++ or clang++), or name one in CXX'
      : 'Install micromamba and a C++ compiler (g++ or clang++)';
    return `${tensorFlowProblem ?? 'The native library does not load.'} ${cure}, ${retry} the native backend.`;
  }
  const problem = nvidiaProblem ?? cudaProblem;
  if (problem) return `${problem} Put that right, ${retry} CUDA.`;
  if (nvidiaGpus.length > 0) {
    return isCudaBuild
      ? `CUDA is installed, but does not work here. Update the NVIDIA driver, or delete ${condaPrefix}, ${retry} CUDA.`
      : `Install micromamba, leave LOBSCOPE_RUNTIME unset, ${retry} CUDA.`;
  }
  if (backend.name === 'webgpu')
    return 'WebGPU is in use. Compare it with --backend cpu: small models may gain little.';
  return 'The native library is in use. More cores train more runs at a time.';
}
