import type { Run } from '../../runs/run-types.js';
import type { Client } from '../client.js';
import { connect } from '../connect.js';
import { inform, printJson, printProse } from '../terminal/print.js';
import { formatScore, markSimulated, printTable, type Row } from '../terminal/table.js';
import { informOfRest, limitOf, PAGE_SIZE, sharedFilter, type Paging, type SharedFilters } from './listing.js';
import { sortConditions, type Condition } from './run-conditions.js';

interface ListOptions extends SharedFilters, Paging {
  readonly experiment?: string[];
  readonly sectors?: string[];
  readonly models?: string[];
  readonly horizons?: number[];
  readonly seeds?: number[];
  readonly simulated?: boolean;
  readonly cutShort?: boolean;
  readonly where?: Condition[];
  readonly sort?: string[];
  readonly columns?: string[];
}

type ListedRun = Run & {
  readonly scores: Record<string, number>;
  readonly experiment: { id: string; name: string; createdAt: string; author: { name: string } };
};

interface Found {
  readonly total: number;
  readonly ids: string[];
  readonly runs: ListedRun[];
}

const RUNS = `runs {
  id study stock sector simulated model horizon encoder mode variant detector seed status error cutShort
  startedAt finishedAt trainSeconds backend settings scores experiment { id name createdAt tags author { id name } }
}`;

/** These have a column in any case. */
const ALWAYS_SHOWN = /^(stock|model|horizon|seed|status|experiment|(test\.)?(f1|aucpr))$/i;

async function search(client: Client, fields: string, variables: Record<string, unknown>): Promise<Found> {
  const query = `query ($filter: RunFilter, $orderBy: [RunOrder!], $limit: Int, $offset: Int) {
    found: searchRuns(filter: $filter, orderBy: $orderBy, limit: $limit, offset: $offset) { ${fields} }
  }`;
  return (await client.request<{ found: Found }>(query, variables)).found;
}

async function findRuns(client: Client, options: ListOptions): Promise<Omit<Found, 'ids'>> {
  const { experiment: experimentIds, sectors, models, horizons, seeds, simulated, cutShort, offset = 0 } = options;
  const filter = {
    ...(await sharedFilter(client, options)),
    ...(await sortConditions(client, options.where ?? [])),
    experimentIds,
    sectors,
    models,
    horizons,
    seeds,
    simulated,
    cutShort,
  };
  const orderBy = options.sort?.map((key) => ({
    by: key.trim().replace(/^-/, ''),
    descending: key.trim().startsWith('-'),
  }));
  const limit = limitOf(options);
  if (limit > 0 && limit <= PAGE_SIZE) return search(client, `total ${RUNS}`, { filter, orderBy, limit, offset });

  // Pages shift while runs finish, so the order is taken once.
  const { ids: all } = await search(client, 'ids', { filter, orderBy });
  const ids = all.slice(offset, offset + limit);
  const runs = new Map<string, ListedRun>();
  for (let first = 0; first < ids.length; first += PAGE_SIZE) {
    const page = await search(client, RUNS, { filter: { ids: ids.slice(first, first + PAGE_SIZE) } });
    for (const run of page.runs) runs.set(run.id, run);
  }
  return { total: all.length, runs: ids.flatMap((id) => runs.get(id) ?? []) };
}

/** A score, a setting or a fact of the run, by the name that a filter takes. */
function valueNamed({ scores, settings, experiment, ...run }: ListedRun, name: string): string | undefined {
  const among = (values: object, wanted = name): unknown =>
    Object.entries(values).find(([key]) => key.toLowerCase() === wanted.toLowerCase())?.[1];
  const score = (among(scores) ?? among(scores, `test.${name}`)) as number | undefined;
  if (score !== undefined) return /samples$/i.test(name) ? String(score) : formatScore(score);
  const facts = { ...run, author: experiment.author.name, launchedAt: experiment.createdAt };
  const value = among({ ...facts, trainSeconds: run.trainSeconds?.toFixed(1), ...settings });
  if (value == null) return undefined;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function toRow(run: ListedRun, extras: readonly string[]): Row {
  const { model, encoder, mode, variant, detector, scores } = run;
  const rules = ['momentum.f1', 'shortGaps.aucPr', 'quickCancels.aucPr'].flatMap((name) => scores[name] ?? []);
  return {
    Id: run.id,
    Stock: markSimulated(run.stock, run.simulated),
    Model: model ?? [encoder, mode, variant, detector].filter(Boolean).join(', '),
    k: String(run.horizon ?? ''),
    Seed: String(run.seed),
    Score: formatScore(scores['test.f1'] ?? scores['test.aucPr']),
    Rule: formatScore(rules.length > 0 ? Math.max(...rules) : undefined),
    ...Object.fromEntries(extras.map((name) => [name, valueNamed(run, name) ?? ''])),
    Status: run.cutShort ? 'cut short' : run.status,
    Experiment: run.experiment.name,
  };
}

export async function listRuns(options: ListOptions): Promise<void> {
  await using client = await connect();
  const { total, runs } = await findRuns(client, options);
  if (options.json) return printJson({ total, runs });
  const { columns = [], sort = [], where = [] } = options;
  const used = [...sort.map((key) => key.trim().replace(/^-/, '')), ...where.map(({ name }) => name)];
  const extras = [
    ...new Set([...columns.map((name) => name.trim()), ...used.filter((name) => !ALWAYS_SHOWN.test(name))]),
  ];
  if (runs.length > 0) {
    printTable(
      runs.map((run) => toRow(run, extras)),
      { labels: 5, optional: ['Experiment'] },
    );
    if (process.stdout.isTTY) {
      printProse(
        "\nScore is the test F1, or a spoofing run's AUC-PR. Rule is that of the momentum rule, or of the better spoofing rule.",
        'dim',
      );
    }
    const absent = columns.filter((name) => runs.every((run) => valueNamed(run, name.trim()) === undefined));
    if (absent.length > 0) inform(`None of these runs has a value for ${absent.join(', ')}. --json shows the names.`);
  }
  informOfRest('run', runs.length, total, options);
}
