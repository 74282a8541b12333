import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Import, ImportedStock, ImportInput } from '../imports/import-types.js';
import type { Client, LocalFile } from './client.js';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';
import { formatCount, printJson, printTable, ProgressLine } from './output.js';

const IMPORT_UPDATED = `subscription ($id: ID!) {
  importUpdated(id: $id) {
    status progress ticksRead error
    stocks {
      symbol days ticks unusableTicks levels tick brokers sector simulated firstDay lastDay
      tickSource zone zoneSource addedDays unchangedDays replacedDays
    }
  }
}`;

const ZONE_SOURCES: Record<string, string> = {
  option: 'as given',
  stored: 'as stored',
  format: 'from the file',
  code: 'from the stock code',
  default: 'the default; --zone sets another',
};
const TICK_SOURCES = { given: 'as given', inferred: 'inferred from the prices', table: "from the market's table" };

export async function importCommand(
  paths: string[],
  { json, ...options }: Omit<ImportInput, 'uploads'> & { json?: boolean },
): Promise<void> {
  const files = await Promise.all(paths.map(describeFile));
  await using client = await connect();
  const uploads = await uploadAll(client, files);
  const { importBooks } = await client.request<{ importBooks: Import }>(
    'mutation ($input: ImportInput!) { importBooks(input: $input) { id } }',
    { input: { uploads, ...options } },
  );
  const stocks = await awaitImport(client, importBooks.id);
  if (json) printJson({ stocks });
  else printStocks(stocks);
}

async function describeFile(path: string): Promise<LocalFile & { sizeBytes: number }> {
  const details = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw new CommandError(error.code === 'ENOENT' ? `There is no file ${path}.` : error.message);
  });
  if (details.isDirectory()) throw new CommandError(`${path} is a folder. Name the files in it.`);
  return { path, name: basename(path), sizeBytes: details.size };
}

async function uploadAll(client: Client, files: readonly (LocalFile & { sizeBytes: number })[]): Promise<string[]> {
  using progress = new ProgressLine();
  const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
  const ids: string[] = [];
  let sentBytes = 0;
  for (const file of files) {
    // A pipe has no size.
    const onSent = (bytes: number): void =>
      progress.show((sentBytes += bytes) / Math.max(sentBytes, totalBytes), `sending ${file.name}`);
    ids.push(await client.upload(file, onSent));
  }
  return ids;
}

async function awaitImport(client: Client, id: string): Promise<ImportedStock[]> {
  using progress = new ProgressLine();
  process.on('SIGINT', () => {
    client.request('mutation ($id: ID!) { cancelImport(id: $id) { id } }', { id }).catch(() => process.exit(130));
  });
  for await (const { importUpdated: state } of client.subscribe<{ importUpdated: Import }>(IMPORT_UPDATED, { id })) {
    if (state.status === 'finished') return state.stocks;
    if (state.error) throw new CommandError(state.error);
    if (state.ticksRead > 0) progress.show(state.progress, `read, ${formatCount(state.ticksRead)} ticks`);
  }
  throw new CommandError('The import was cancelled. Nothing was stored.');
}

function printStocks(stocks: readonly ImportedStock[]): void {
  printTable(
    stocks.map((stock) => ({
      Stock: stock.symbol,
      Days: formatCount(stock.days),
      Ticks: formatCount(stock.ticks),
      Unusable: formatCount(stock.unusableTicks),
      Levels: String(stock.levels),
      Tick: `${stock.tick} (${TICK_SOURCES[stock.tickSource]})`,
      Zone: `${stock.zone} (${ZONE_SOURCES[stock.zoneSource]})`,
    })),
  );
  const total = (kind: `${'added' | 'replaced' | 'unchanged'}Days`): string =>
    formatCount(stocks.reduce((sum, stock) => sum + stock[kind], 0));
  console.log(
    `\nDays: ${total('addedDays')} added, ${total('replacedDays')} replaced, ${total('unchangedDays')} already stored.`,
  );
}
