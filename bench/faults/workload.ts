import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import { randomWalkBooks } from '@lobscope/market/simulation/random-walk';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation } from './installation.js';

const POLL_MS = 150;
const SYMBOL_MARK = '@@@';
const QUEUED_RUNS = 2;

/** Two stocks, and enough blocks to be written in several statements. */
const IMPORTED = { stocks: ['A', 'B'], days: 4, ticksPerDay: 12_000, levels: 5 };

export interface Study {
  readonly name: string;
  readonly spec: object;
}

/** What the server has told its user. */
export interface Acknowledged {
  readonly imports: string[];
  readonly finishedImports: string[];
  /** The first of each study ran undisturbed. */
  readonly experiments: { id: string; study: string; runIds: string[] }[];
  /** By the run's id. */
  readonly finishTimes: Map<string, string>;
}

/** A user who imports one file again and again under new symbols, and launches the same studies again and again. */
export class Workload {
  readonly acknowledged: Acknowledged = { imports: [], finishedImports: [], experiments: [], finishTimes: new Map() };
  private readonly csv = importedCsv();
  private files = 0;

  constructor(
    private readonly installation: Installation,
    private readonly studies: readonly Study[],
  ) {}

  /** The import and the experiments that all later ones must equal. */
  async runUndisturbed(): Promise<void> {
    const { simulateMarket } = await this.installation.graphql<{ simulateMarket: { id: string } }>(
      'mutation { simulateMarket(input: { stocks: 1, days: 10, ticksPerDay: 1500 }) { id } }',
    );
    await this.importEnd(simulateMarket.id);
    for (let count = 0; count < this.studies.length; count++) await this.launch();
    await this.importFile();
    while ((await this.watchRuns()).length > 0) await sleep(POLL_MS);
  }

  /** Goes on until the signal. A request that fails was not acknowledged, and the user just carries on. */
  async keepBusy(signal: AbortSignal): Promise<void> {
    const repeat = async (step: () => Promise<void>): Promise<void> => {
      while (!signal.aborted) await Promise.all([step().catch(() => undefined), sleep(2 * POLL_MS)]);
    };
    await Promise.all([
      repeat(() => this.importFile(signal)),
      repeat(async () => {
        const queued = (await this.watchRuns()).filter((status) => status === 'queued');
        if (queued.length < QUEUED_RUNS) await this.launch();
      }),
    ]);
  }

  private async importFile(signal?: AbortSignal): Promise<void> {
    const text = this.csv.replaceAll(SYMBOL_MARK, `F${++this.files}`);
    const upload = await this.installation.post<{ id: string }>('/uploads?name=books.csv', text, 'text/csv');
    const { importBooks } = await this.installation.graphql<{ importBooks: { id: string } }>(
      'mutation ($id: ID!) { importBooks(input: { uploads: [$id] }) { id } }',
      upload,
    );
    this.acknowledged.imports.push(importBooks.id);
    if ((await this.importEnd(importBooks.id, signal)) === 'finished')
      this.acknowledged.finishedImports.push(importBooks.id);
  }

  private async importEnd(id: string, signal?: AbortSignal): Promise<string> {
    for (; ; await sleep(POLL_MS)) {
      const { state } = await this.installation.graphql<{ state: { status: string } }>(
        'query ($id: ID!) { state: import(id: $id) { status } }',
        { id },
      );
      if (!isUnfinished(state.status) || signal?.aborted) return state.status;
    }
  }

  private async launch(): Promise<void> {
    const { experiments } = this.acknowledged;
    const { name, spec } = this.studies[experiments.length % this.studies.length];
    const { launched } = await this.installation.graphql<{ launched: { id: string; runs: { id: string }[] } }>(
      `mutation ($spec: ExperimentSpec!, $name: String) {
        launched: launchExperiment(spec: $spec, name: $name, backend: "cpu") { id runs { id } }
      }`,
      { spec: { ...spec, stocks: ['SIM1-01'] }, name },
    );
    experiments.push({ id: launched.id, study: name, runIds: launched.runs.map(({ id }) => id) });
  }

  /** Notes the runs that have finished, and gives the statuses of those that have not ended. */
  private async watchRuns(): Promise<string[]> {
    const { experiments, finishTimes } = this.acknowledged;
    const ids = experiments.flatMap(({ runIds }) => runIds).filter((id) => !finishTimes.has(id));
    const { runs } = await this.installation.graphql<{ runs: Record<'id' | 'status' | 'finishedAt', string>[] }>(
      'query ($ids: [ID!]!) { runs(ids: $ids) { id status finishedAt } }',
      { ids },
    );
    for (const { id, status, finishedAt } of runs) if (status === 'finished') finishTimes.set(id, finishedAt);
    return runs.map(({ status }) => status).filter(isUnfinished);
  }
}

function isUnfinished(status: string): boolean {
  return status === 'queued' || status === 'running';
}

function importedCsv(): string {
  const files = IMPORTED.stocks.map((letter, seed) =>
    [...bookCsvChunks(SYMBOL_MARK + letter, randomWalkBooks({ ...IMPORTED, seed }))].join(''),
  );
  return files.map((text, at) => (at === 0 ? text : text.slice(text.indexOf('\n') + 1))).join('');
}
