import { Client } from '@lobscope/api/cli/client';
import { Random } from '@lobscope/market/random';
import { setTimeout as sleep } from 'node:timers/promises';
import { readDashboardQueries } from './dashboard-queries.js';
import type { StoredExperiment } from './stored-runs.js';

/** Shares of the requests, in percent. */
export const MIX = { list: 25, experiment: 15, state: 5, scores: 15, report: 15, run: 10, curves: 15 };
export type QueryKind = keyof typeof MIX;

export const THINK_MS = { least: 500, most: 1500 };
/** Readers come and go, and each new one is first sent every run. */
export const MEAN_WATCH_MINUTES = 5;

const KINDS = Object.entries(MIX).flatMap(([kind, percent]) => Array<QueryKind>(percent).fill(kind as QueryKind));
const LIST_PAGE = 20;
const RUNS_PAGE = 25;
const CURVES_SHOWN = 36;

export interface Answer {
  readonly kind: QueryKind;
  /** As `performance.now()` gives it. */
  readonly askedAtMs: number;
  readonly ms: number;
}

/** People at the dashboard. Any error or refusal ends the benchmark. */
export class Clients {
  readonly answers: Answer[] = [];
  updates = 0;

  private readonly textOf = readDashboardQueries();
  private readonly live: StoredExperiment[];
  private readonly bySize: StoredExperiment[];

  constructor(
    private readonly url: string,
    private readonly experiments: readonly StoredExperiment[],
    private readonly stop: AbortSignal,
  ) {
    this.live = experiments.filter(({ isLive }) => isLive);
    this.bySize = experiments.flatMap((experiment) => experiment.runIds.map(() => experiment));
  }

  async browse(token: string, seed: number): Promise<void> {
    const random = new Random(seed, 'browsing');
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    while (!this.stop.aborted) {
      await sleep(THINK_MS.least + random.uniform() * (THINK_MS.most - THINK_MS.least));
      const kind = pick(KINDS, random);
      const [name, variables] = this.request(kind, random);
      const body = JSON.stringify({ query: this.textOf(name), variables });
      const askedAtMs = performance.now();
      const text = await (await fetch(`${this.url}/graphql`, { method: 'POST', headers, body })).text();
      this.answers.push({ kind, askedAtMs, ms: performance.now() - askedAtMs });
      if (!/^{"data":{"\w+":[[{]/.test(text) || text.includes('"errors":[')) {
        throw new Error(`${name} failed: ${text.slice(0, 500)}`);
      }
    }
  }

  /** Keeps one subscription open, on a socket of its own. `onOpen` is called once every run has come. */
  async watch(token: string, seed: number, onOpen: () => void): Promise<void> {
    const random = new Random(seed, 'watching');
    const { id, runIds } = this.live[seed % this.live.length];
    await using client = await Client.connect(this.url, token);
    this.stop.addEventListener('abort', () => void client[Symbol.asyncDispose]());
    while (!this.stop.aborted) {
      const leavesAtMs = performance.now() + random.uniform() * 2 * MEAN_WATCH_MINUTES * 60_000;
      let received = 0;
      const hasLeft = (): boolean => this.stop.aborted || (received > runIds.length && performance.now() > leavesAtMs);
      for await (const _ of client.subscribe(this.textOf('RunUpdated'), { experimentId: id })) {
        if (++received === runIds.length) onOpen();
        if (received > runIds.length) this.updates++;
        if (hasLeft()) break;
      }
      if (!hasLeft()) throw new Error('A subscription ended early.');
    }
  }

  /** Half are about a live experiment, and half about that of a random run, which favours the large ones. */
  private request(kind: QueryKind, random: Random): [operation: string, variables: object] {
    const { id, study, runIds } = pick(random.uniform() < 0.5 ? this.live : this.bySize, random);
    const pageStart = (items: number, size: number): number => size * random.below(Math.ceil(items / size));
    const pageOfRuns = (size: number): string[] => runIds.slice(pageStart(runIds.length, size)).slice(0, size);
    switch (kind) {
      case 'list': {
        const offset = random.uniform() < 0.8 ? 0 : pageStart(this.experiments.length, LIST_PAGE);
        return ['Experiments', { limit: LIST_PAGE + 1, offset }];
      }
      case 'experiment':
        return ['Experiment', { id }];
      case 'state':
        return ['ExperimentState', { id }];
      case 'scores':
        return ['RunScores', { ids: pageOfRuns(RUNS_PAGE) }];
      case 'report':
        return study === 'price'
          ? ['Report', { id, table: 'scores-k20', withTable: true, published: false }]
          : ['DetectionReport', { id, by: 'all', table: 'detection', withTable: true, published: false }];
      case 'run':
        return ['Run', { id: pick(runIds, random) }];
      case 'curves':
        return ['Curves', { ids: pageOfRuns(CURVES_SHOWN) }];
    }
  }
}

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}
