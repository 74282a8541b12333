import { count } from '@lobscope/ml/comparison/wording';
import type { Command } from 'commander';
import { once } from 'node:events';
import { hostname } from 'node:os';
import { readConfiguration } from '../../configuration.js';
import type { Queue, Worker } from '../../workers/worker-types.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { jsonOption } from '../options.js';
import { inform, print, printJson, printWarning } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';

const OVERVIEW = `{
  workers {
    id name isServer version state startedAt seenAt silentSeconds devices { name isGpu seats }
    jobs { runId scanId attributionId title author { id name } onGpu progress }
  }
  queue { people { author { id name } running queued backends } warnings }
}`;

export function addWorkerCommands(program: Command): void {
  program
    .command('worker')
    .description('train and scan for the server whose database is at DATABASE_URL')
    .option('--name <name>', "what to call it (default: the machine's name)")
    .action(workerCommand);

  program
    .command('workers')
    .description('list the workers, what they are doing, and the queue')
    .addOption(jsonOption)
    .action(workersCommand);
}

const describeDevices = (devices: readonly { name: string; seats: number }[], separator: string): string =>
  devices.map(({ name, seats }) => `${name} (${seats} at a time)`).join(separator);

async function workerCommand(options: { name?: string }): Promise<void> {
  const { databaseUrl, ...settings } = readConfiguration();
  if (!databaseUrl) {
    throw new CommandError("A worker needs DATABASE_URL: the server's PostgreSQL. The embedded database takes none.");
  }
  if (settings.trainingThreads === 0) {
    throw new CommandError('With LOBSCOPE_THREADS=0 this worker would train nothing. Unset it, or give 1 or more.');
  }
  const name = options.name?.trim() || hostname();
  const terminated = (await import('../../server/serve-home.js')).terminationSignal();
  const { runWorker } = await import('../../workers/run-worker.js');
  await runWorker({ ...settings, databaseUrl }, name, async (devices) => {
    print(`lobscope worker ${name} is taking jobs, on ${describeDevices(devices, ', ')}.`);
    if (!terminated.aborted) await once(terminated, 'abort');
    inform('Stopping. Unfinished jobs go back to the queue.');
  });
}

async function workersCommand({ json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const overview = await client.request<{ workers: Worker[]; queue: Queue }>(OVERVIEW);
  if (json) return printJson(overview);
  const { workers, queue } = overview;
  if (workers.length === 0) print('There are no workers. Start one with `lobscope worker`.');
  else printTable(workers.map(toRow));
  print();
  if (queue.people.length === 0) return print('The queue is empty.');
  printTable(
    queue.people.map(({ author, running, queued, backends }) => ({
      Person: author.name,
      Running: String(running),
      Queued: String(queued),
      Backends: backends.join(', '),
    })),
  );
  for (const warning of queue.warnings) printWarning(warning);
}

function toRow({ name, isServer, state, silentSeconds, devices, jobs }: Worker): Record<string, string> {
  const [amount, unit] = silentSeconds < 120 ? [silentSeconds, 'second'] : [silentSeconds / 60, 'minute'];
  const doing = jobs.map(({ title, author, progress }) => `${title}, ${author.name}, ${Math.round(100 * progress)}%`);
  return {
    Worker: isServer ? `${name} (the server)` : name,
    State: state,
    'Last seen': `${count(Math.round(amount), unit)} ago`,
    Devices: describeDevices(devices, '\n'),
    Doing: doing.join('\n') || 'nothing',
  };
}
