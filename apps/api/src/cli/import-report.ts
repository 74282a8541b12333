import { formatCount } from '@lobscope/market/importing/limits';
import type { Import, ImportedStock } from '../imports/import-types.js';
import type { Client } from './client.js';
import { CommandError } from './command-error.js';
import { FATE_FIELDS, printReplacedUses } from './fate-lines.js';
import { printJson, printTable, ProgressLine } from './output.js';

const IMPORT_UPDATED = `subscription ($id: ID!) {
  importUpdated(id: $id) {
    status progress ticksRead error reorderedTicks brokerNames sectors
    stocks {
      symbol days ticks unusableTicks levels tick events feed brokers queues queueDays sector simulated firstDay lastDay
      tickSource zone zoneSource addedDays unchangedDays replacedDays replacedDaysUsedBy { ${FATE_FIELDS} }
    }
  }
}`;

const ZONE_SOURCES: Record<string, string> = {
  option: 'as given',
  stored: 'as stored',
  format: "from the file's format",
  code: 'from the stock code',
  default: 'the default; --zone sets another',
};
const TICK_SOURCES = { given: 'as given', inferred: 'inferred from the prices', table: "from the market's table" };

export function describeTick(tick: number | undefined, source: keyof typeof TICK_SOURCES): string {
  return `${tick} (${TICK_SOURCES[source]})`;
}

export function describeZone({ zone, zoneSource }: Pick<ImportedStock, 'zone' | 'zoneSource'>): string {
  return `${zone} (${ZONE_SOURCES[zoneSource]})`;
}

/** Shows an import's progress until it ends, and prints what it stored. */
export async function reportImport(
  client: Client,
  id: string,
  { activity, json }: { activity: 'read' | 'simulated'; json?: boolean },
): Promise<void> {
  const { stocks, reorderedTicks, brokerNames, sectors } = await awaitImport(client, id, activity);
  if (json) return printJson({ stocks, brokerNames, sectors, reorderedTicks });
  if (stocks.length > 0) printStocks(stocks);
  printReplacedUses(stocks);
  if (reorderedTicks > 0) console.log(`Rows out of order: ${formatCount(reorderedTicks)}, stored in order of time.`);
  if (brokerNames > 0) console.log(`Broker names: ${formatCount(brokerNames)} stored.`);
  if (sectors > 0) console.log(`Sectors: ${formatCount(sectors)} stocks listed.`);
  if (stocks.length > 0 && activity === 'read') {
    const { symbol } = stocks[0];
    const word = /^\w[\w.-]*$/.test(symbol) ? symbol : 'SYMBOL';
    const page = `/stock/?symbol=${encodeURIComponent(symbol)}`;
    console.log(`Check the data with \`lobscope quality ${word}\`, or in the dashboard at ${page}`);
  }
}

async function awaitImport(client: Client, id: string, activity: string): Promise<Import> {
  using progress = new ProgressLine();
  process.on('SIGINT', () => {
    client.request('mutation ($id: ID!) { cancelImport(id: $id) { id } }', { id }).catch(() => process.exit(130));
  });
  for await (const { importUpdated: state } of client.subscribe<{ importUpdated: Import }>(IMPORT_UPDATED, { id })) {
    if (state.status === 'finished') return state;
    if (state.error) throw new CommandError(state.error);
    if (state.ticksRead > 0) progress.show(state.progress, `${activity}, ${formatCount(state.ticksRead)} ticks`);
  }
  throw new CommandError('The import was cancelled. Nothing was stored.');
}

function printStocks(stocks: readonly ImportedStock[]): void {
  const hasQueues = stocks.some((stock) => stock.queues > 0);
  const hasEvents = stocks.some((stock) => stock.events > 0);
  printTable(
    stocks.map((stock) => ({
      Stock: stock.simulated ? `${stock.symbol} (simulated)` : stock.symbol,
      Days: formatCount(stock.days),
      Ticks: formatCount(stock.ticks),
      Unusable: formatCount(stock.unusableTicks),
      Levels: String(stock.levels),
      ...(hasEvents && { Events: formatCount(stock.events), Feed: stock.feed }),
      ...(hasQueues && { Queues: formatCount(stock.queues), Brokers: formatCount(stock.brokers) }),
      Tick: describeTick(stock.tick, stock.tickSource),
      Zone: describeZone(stock),
    })),
  );
  const total = (kind: `${'added' | 'replaced' | 'unchanged'}Days`): string =>
    formatCount(stocks.reduce((sum, stock) => sum + stock[kind], 0));
  console.log(
    `\nDays: ${total('addedDays')} added, ${total('replacedDays')} replaced, ${total('unchangedDays')} already stored.`,
  );
}
