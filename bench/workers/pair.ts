import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from '../../test/support/postgres.js';
import { childrenOf } from '../../test/support/processes.js';
import { importWalk } from '../speed/training.js';
import { allowedCores } from '../support/cpu.js';
import { COMMAND_LINE, Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';
import { median, reportTarget } from '../support/report.js';
import { timelineOf } from '../support/results.js';

const ROUNDS = IS_QUICK ? 1 : 3;
/** Without `patience`, all of a study's runs are equally long. */
const STUDY = { stocks: ['WALK'], patience: 0 };
const DEFAULT_RUNS = { title: 'Four runs on the default schedule', runs: 4, epochs: IS_QUICK ? 2 : undefined };
const SHORT_RUNS = { title: 'Eight short runs, of four epochs', runs: 8, epochs: IS_QUICK ? 1 : 4 };

interface Worker extends AsyncDisposable {
  readonly pid: number;
}

async function startWorker(databaseUrl: string): Promise<Worker> {
  const child = spawn(process.execPath, [COMMAND_LINE, 'worker'], {
    env: { ...process.env, DATABASE_URL: databaseUrl, LOBSCOPE_THREADS: '1', LOBSCOPE_WARM_UP: 'false' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  await Promise.race([once(child.stdout, 'data'), exited]);
  if (child.exitCode !== null) throw new Error('A worker did not start.');
  return {
    pid: child.pid!,
    async [Symbol.asyncDispose]() {
      child.kill('SIGCONT');
      child.kill();
      await exited;
    },
  };
}

/** Processes that are started later inherit it. */
function confine(pids: readonly number[], cores: readonly number[]): void {
  for (const pid of pids) {
    try {
      execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores.join(), String(pid)], { stdio: 'pipe' });
    } catch (error) {
      // One of PostgreSQL's may have ended since it was listed.
      if (!String(error).includes('No such process')) throw error;
    }
    confine(childrenOf(pid), cores);
  }
}

async function studySeconds(product: Product, { runs, epochs }: typeof DEFAULT_RUNS): Promise<number> {
  const seeds = Array.from({ length: runs }, (_, seed) => seed);
  const { id } = await product.run({ ...STUDY, seeds, epochs }, '--backend=cpu');
  return (await timelineOf(product, id)).experimentSeconds;
}

/** Both workers are equally warm. One worker and two take turns, so that both meet the same load. */
export async function benchPair(): Promise<void> {
  const cores = allowedCores().slice(0, 2);
  if (cores.length < 2) return console.log('Two workers against one: not measured, on one core.');
  using postgres = startPostgres();
  await using product = await Product.start(0, undefined, { DATABASE_URL: postgres.url });
  await importWalk(product);
  await using first = await startWorker(postgres.url);
  await using second = await startWorker(postgres.url);
  confine([postgres.pid(), product.server.pid, first.pid, second.pid], cores);
  // A new process goes on compiling through its first few runs.
  await studySeconds(product, SHORT_RUNS);

  const describe = (all: number[]): string =>
    `${median(all).toFixed(1)} s (${all.map((each) => each.toFixed(1)).join(', ')})`;
  for (const study of [DEFAULT_RUNS, SHORT_RUNS]) {
    const times = { one: [] as number[], two: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      process.kill(second.pid, 'SIGCONT');
      times.two.push(await studySeconds(product, study));
      // Paused while idle, it takes no job and stays warm.
      process.kill(second.pid, 'SIGSTOP');
      times.one.push(await studySeconds(product, study));
    }
    const ratio = median(times.one) / median(times.two);
    const figures = `one worker ${describe(times.one)}, two ${describe(times.two)}`;
    reportTarget(`${study.title}: ${figures}, or ${ratio.toFixed(2)} times as fast`, '1.8', ratio >= 1.8);
  }
}
