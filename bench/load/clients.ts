import { Client } from '@lobscope/api/cli/client';
import { Random } from '@lobscope/market/random';
import { setTimeout as sleep } from 'node:timers/promises';
import { readDashboardQueries } from './dashboard-queries.js';
import type { StoredExperiment } from './stored-runs.js';

/** Shares of the requests, in percent. */
export const MIX = { list: 20, search: 5, experiment: 15, answer: 15, tables: 5, runs: 15, run: 10, curves: 15 };
type QueryKind = keyof typeof MIX;

export const THINK_MS = { least: 500, most: 1500 };
/** Readers come and go. */
export const MEAN_WATCH_MINUTES = 5;

const KINDS = Object.entries(MIX).flatMap(([kind, percent]) => Array<QueryKind>(percent).fill(kind as QueryKind));
const LIST_PAGE = 20;
const RUNS_PAGE = 25;
const SEARCH_PAGE = 50;
const SORT_KEYS = ['launchedAt', 'test.f1', 'gain.f1', 'validation.f1', 'stock', 'horizon'];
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

  /** Keeps one subscription open, on a socket of its own. `onOpen` is called once the present state has come. */
  async watch(token: string, seed: number, onOpen: () => void): Promise<void> {
    const random = new Random(seed, 'watching');
    const { id } = this.live[seed % this.live.length];
    await using client = await Client.connect(this.url, token);
    this.stop.addEventListener('abort', () => void client[Symbol.asyncDispose]());
    while (!this.stop.aborted) {
      const leavesAtMs = performance.now() + random.uniform() * 2 * MEAN_WATCH_MINUTES * 60_000;
      let received = 0;
      const hasLeft = (): boolean => this.stop.aborted || (received > 1 && performance.now() > leavesAtMs);
      for await (const _ of client.subscribe(this.textOf('ExperimentUpdated'), { id })) {
        if (++received === 1) onOpen();
        else this.updates++;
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
        return ['Experiments', { limit: LIST_PAGE, offset }];
      }
      case 'search': {
        const orderBy = [{ by: pick(SORT_KEYS, random), descending: true }];
        return ['RunRows', { filter: {}, orderBy, limit: SEARCH_PAGE, isPerson: true }];
      }
      case 'experiment':
        return ['Experiment', { id }];
      case 'answer':
        return study === 'price'
          ? ['PriceAnswer', { id, horizon: 20, metric: 'f1', by: 'all' }]
          : ['DetectionAnswer', { id, by: 'all' }];
      case 'tables': {
        const table = study === 'price' ? 'scores-k20' : 'detection';
        return ['ReportTables', { id, table, withTable: true, published: false }];
      }
      case 'runs': {
        const page = { limit: RUNS_PAGE, offset: pageStart(runIds.length, RUNS_PAGE) };
        return ['RunRows', { filter: { experimentIds: [id] }, ...page, isPerson: true }];
      }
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
