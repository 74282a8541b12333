import { count } from '@lobscope/ml/comparison/wording';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Scan } from '../../alerts/scan-types.js';
import type { Attribution } from '../../attribution/attribution-types.js';
import { isFinal } from '../../database/status.js';
import type { RunCounts } from '../../experiments/experiment-types.js';
import type { Status } from '../../generated/enums.js';
import type { Run } from '../../runs/run-types.js';
import { showAttribution } from '../brokers/show-attribution.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { interruptibly } from '../interrupt.js';
import { persistently } from '../persist.js';
import { printScan } from '../scans/scan-alerts.js';
import { ProgressBar } from '../terminal/progress.js';
import { printResults } from './print-results.js';
import { showQueueWarnings } from './queue-warnings.js';
import { showRun } from './show-run.js';
import { describeFate, findWork, howToGoOn, readWork, type Work } from './work.js';

interface Part {
  readonly name: string;
  readonly status: Status;
  readonly error: string | null;
}

interface Follower {
  /** What its parts are called. */
  readonly unit: string;
  /** Gives the share done and the state in words, until the work ends. */
  follow(client: Client, id: string): AsyncGenerator<[share: number, text: string]>;
  printResult(client: Client, id: string, json?: boolean): Promise<Part[]>;
}

const POLL_MS = 500;

const toPart = ({ stock, status, error }: Run): Part => ({ name: stock, status, error });

const FOLLOWERS: Record<Work['kind'], Follower> = {
  experiment: {
    unit: 'run',
    async *follow(client, id) {
      const query = `subscription ($id: ID!) {
        state: experimentUpdated(id: $id) { progress runCounts { total queued running failed } }
      }`;
      for await (const { state } of client.subscribe<{ state: { progress: number; runCounts: RunCounts } }>(query, {
        id,
      })) {
        const { total, queued, running, failed } = state.runCounts;
        const states = Object.entries({ running, queued, failed }).flatMap(([name, runs]) =>
          runs > 0 ? `${runs} ${name}` : [],
        );
        yield [state.progress, [`${total - queued - running} of ${count(total, 'run')} ended`, ...states].join(', ')];
      }
    },
    printResult: async (client, id, json) => (await printResults(client, id, json)).map(toPart),
  },
  run: {
    unit: 'run',
    async *follow(client, id) {
      const { experimentId } = await readWork<Run>(client, { kind: 'run', id }, 'experimentId');
      const query = `subscription ($experimentId: ID!) {
        run: runUpdated(experimentId: $experimentId) { id status progress step plannedSteps }
      }`;
      for await (const { run } of client.subscribe<{ run: Run }>(query, { experimentId })) {
        if (run.id !== id) continue;
        if (isFinal(run.status)) return;
        yield [run.progress, run.plannedSteps > 0 ? `step ${run.step} of ${run.plannedSteps}` : run.status];
      }
    },
    printResult: async (client, id, json) => [toPart(await showRun(client, id, json))],
  },
  scan: {
    unit: 'stock',
    async *follow(client, id) {
      const query = 'subscription ($id: ID!) { scan: scanUpdated(id: $id) { days scannedDays keptAlerts } }';
      for await (const { scan } of client.subscribe<{ scan: Scan }>(query, { id })) {
        const { days, scannedDays, keptAlerts } = scan;
        yield [
          scannedDays / days,
          `${scannedDays} of ${count(days, 'stock-day')} scanned, ${count(keptAlerts, 'alert')}`,
        ];
      }
    },
    async printResult(client, id, json) {
      const { stocks } = await printScan(client, id, { json });
      return stocks.map(({ symbol, status, error }) => ({ name: symbol, status, error }));
    },
  },
  attribution: {
    unit: 'attribution',
    async *follow(client, id) {
      const state = await readWork<Attribution>(client, { kind: 'attribution', id }, 'progress runs doneRuns');
      yield [state.progress, `${state.doneRuns} of ${count(state.runs, 'run')} masked`];
      await sleep(POLL_MS);
    },
    async printResult(client, id, json) {
      const { model, status, error } = await showAttribution(client, id, json);
      return [{ name: model, status, error }];
    },
  },
};

async function untilEnded(client: Client, work: Work): Promise<void> {
  using progress = new ProgressBar();
  using _warnings = showQueueWarnings(client);
  const follow = async (): Promise<void> => {
    // A subscription also ends when its server stops or its experiment is deleted.
    while (!isFinal((await readWork<{ status: Status }>(client, work, 'status')).status)) {
      for await (const [share, text] of FOLLOWERS[work.kind].follow(client, work.id)) progress.show(share, text);
    }
  };
  await interruptibly(persistently(client, follow, howToGoOn(work)), () => describeFate(client, work));
}

/** Waits for the work's end, prints its results, and fails unless all of it finished. */
export async function reportWork(client: Client, work: Work, json?: boolean): Promise<void> {
  await untilEnded(client, work);
  const follower = FOLLOWERS[work.kind];
  const advice = `The ${work.kind} has ended. To see it: lobscope show ${work.id}`;
  const printing = persistently(client, () => follower.printResult(client, work.id, json), advice);
  const parts = await interruptibly(printing, () => advice);

  const problems = parts.filter(({ status }) => status !== 'finished');
  if (problems.length === 0) return;
  const lines = [
    `${problems.length} of ${count(parts.length, follower.unit)} did not finish.`,
    ...new Set(problems.map(({ name, error, status }) => `${name}: ${error ?? status}`)),
  ];
  if (problems.some(({ status }) => status === 'failed')) lines.push(`To try again: lobscope retry ${work.id}`);
  throw new CommandError(lines.join('\n'));
}

export async function watchCommand(id: string, { json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  await reportWork(client, await findWork(client, id), json);
}
