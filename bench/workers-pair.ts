import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from '../test/support/postgres.js';
import { childrenOf } from '../test/support/processes.js';
import { COMMAND_LINE, Product } from './product.js';
import { median, reportTarget } from './report.js';
import { IS_QUICK } from './speed/table.js';
import { allowedCores } from './speed/training.js';
import { postmasterOf } from './workers-crowd.js';

const ROUNDS = IS_QUICK ? 1 : 3;
const RUNS = IS_QUICK ? 4 : 12;
const STUDY = { stocks: ['WALK'], epochs: IS_QUICK ? 1 : 4, patience: 0 };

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

/** From the launch to the end of the last run, by the clock that this machine's processes share. */
async function studySeconds(product: Product, runCount: number): Promise<number> {
  const seeds = Array.from({ length: runCount }, (_, seed) => seed);
  const { id } = await product.run({ ...STUDY, seeds }, '--backend=cpu');
  const { experiment } = await product.graphql<{ experiment: { createdAt: string; runs: { finishedAt: string }[] } }>(
    'query ($id: ID!) { experiment(id: $id) { createdAt runs { finishedAt } } }',
    { id },
  );
  const endMs = Math.max(...experiment.runs.map(({ finishedAt }) => Date.parse(finishedAt)));
  return (endMs - Date.parse(experiment.createdAt)) / 1000;
}

/** Both workers are equally warm. One worker and two take turns, so that both meet the same load. */
export async function benchPair(): Promise<void> {
  const cores = allowedCores().slice(0, 2);
  if (cores.length < 2) return console.log('Two workers against one: not measured, on one core.');
  const postgres = startPostgres();
  using _postgres = { [Symbol.dispose]: () => postgres.stop() };
  await using product = await Product.start(0, undefined, { DATABASE_URL: postgres.url });
  await product.import(await product.writeRandomWalk('WALK', { seed: 1, days: 20, ticksPerDay: 15_000 }));
  await using first = await startWorker(postgres.url);
  await using second = await startWorker(postgres.url);
  const processes = [postmasterOf(postgres.url), product.server.pid, first.pid, second.pid];
  confine(processes, cores);
  // A new process goes on compiling through its first few runs.
  await studySeconds(product, RUNS);

  const times = { two: [] as number[], withSpare: [] as number[], onOne: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    process.kill(second.pid, 'SIGCONT');
    times.two.push(await studySeconds(product, RUNS));
    // Paused while idle, it takes no job and stays warm.
    process.kill(second.pid, 'SIGSTOP');
    times.withSpare.push(await studySeconds(product, RUNS));
  }
  confine(processes, cores.slice(0, 1));
  times.onOne.push(await studySeconds(product, RUNS));

  const describe = (all: number[]): string =>
    `${median(all).toFixed(1)} s (${all.map((each) => each.toFixed(1)).join(', ')})`;
  console.log(`A study of ${RUNS} runs, as the median of ${ROUNDS}. Two workers on two cores: ${describe(times.two)}.`);
  const alone = {
    'One worker, with a core to spare for the server and the database': times.withSpare,
    'One worker, on one core with the server and the database, once': times.onOne,
  };
  for (const [title, all] of Object.entries(alone)) {
    const ratio = median(all) / median(times.two);
    reportTarget(`${title}: ${describe(all)}, so two are ${ratio.toFixed(2)} times as fast`, '1.8', ratio >= 1.8);
  }
}
