import { formatCount } from '@lobscope/market/wording';
import type { Import, ImportedStock } from '../../imports/import-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { FATE_FIELDS, printReplacedUses } from './fate-lines.js';
import { print, printJson } from '../terminal/print.js';
import { ProgressBar } from '../terminal/progress.js';
import { markSimulated, printTable } from '../terminal/table.js';
import { dashboardLink } from '../dashboard.js';
import { interruptibly, lastAnswer } from '../interrupt.js';
import { persistently } from '../persist.js';

const IMPORT_UPDATED = `subscription ($id: ID!) {
  importUpdated(id: $id) {
    status progress ticksRead error reorderedTicks brokerNames sectors
    stocks {
      symbol days ticks unusableTicks levels tick events feed brokers queues queueDays sector simulated firstDay lastDay
      tickSource zone zoneSource addedDays unchangedDays replacedDays replacedDaysUsedBy { ${FATE_FIELDS} }
    }
  }
}`;

const CANCELLED = 'The import was cancelled. Nothing was stored.';

export interface Started {
  readonly started: { readonly id: string };
}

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
  starting: Promise<Started>,
  { activity, json }: { activity: 'read' | 'simulated'; json?: boolean },
): Promise<void> {
  const { stocks, reorderedTicks, brokerNames, sectors } = await awaitImport(client, starting, activity);
  if (json) return printJson({ stocks, brokerNames, sectors, reorderedTicks });
  if (stocks.length > 0) printStocks(stocks);
  printReplacedUses(stocks);
  if (reorderedTicks > 0) print(`Rows out of order: ${formatCount(reorderedTicks)}, stored in order of time.`);
  if (brokerNames > 0) print(`Broker names: ${formatCount(brokerNames)} stored.`);
  if (sectors > 0) print(`Sectors: ${formatCount(sectors)} stocks listed.`);
  if (stocks.length > 0 && activity === 'read') {
    const { symbol } = stocks[0];
    const word = /^\w[\w.-]*$/.test(symbol) ? symbol : 'SYMBOL';
    const page = dashboardLink(client, `/stock/?symbol=${encodeURIComponent(symbol)}`);
    print(`Check the data with \`lobscope quality ${word}\`, or in the dashboard at ${page}`);
  }
}

async function cancel(client: Client, starting: Promise<Started>): Promise<string> {
  const mutation = 'mutation ($id: ID!) { state: cancelImport(id: $id) { status } }';
  const answer = await lastAnswer(
    starting.then(({ started }) => client.request<{ state: Import }>(mutation, { ...started })),
  );
  if (!answer) return 'The import may go on, and stores all of its data or none: `lobscope stocks` shows which.';
  return answer.state.status === 'finished' ? 'The import had just finished, so its data is stored.' : CANCELLED;
}

/** Ctrl-C cancels an import, since its files can be sent again and nothing of it shows until it ends. */
async function awaitImport(client: Client, starting: Promise<Started>, activity: string): Promise<Import> {
  using progress = new ProgressBar();
  const follow = async (id: string): Promise<Import> => {
    for await (const { importUpdated: state } of client.subscribe<{ importUpdated: Import }>(IMPORT_UPDATED, { id })) {
      if (state.status === 'finished') return state;
      if (state.error) throw new CommandError(state.error);
      if (state.ticksRead > 0) progress.show(state.progress, `${formatCount(state.ticksRead)} ticks ${activity}`);
    }
    throw new CommandError(CANCELLED);
  };
  const following = starting.then(({ started }) => persistently(client, () => follow(started.id)));
  return await interruptibly(following, () => cancel(client, starting));
}

function printStocks(stocks: readonly ImportedStock[]): void {
  const hasQueues = stocks.some((stock) => stock.queues > 0);
  const hasEvents = stocks.some((stock) => stock.events > 0);
  printTable(
    stocks.map((stock) => ({
      Stock: markSimulated(stock.symbol, stock.simulated),
      Days: stock.days,
      Ticks: stock.ticks,
      Unusable: stock.unusableTicks,
      Levels: String(stock.levels),
      ...(hasEvents && { Events: stock.events, Feed: stock.feed }),
      ...(hasQueues && { Queues: stock.queues, Brokers: stock.brokers }),
      Tick: describeTick(stock.tick, stock.tickSource),
      Zone: describeZone(stock),
    })),
  );
  const total = (kind: `${'added' | 'replaced' | 'unchanged'}Days`): string =>
    formatCount(stocks.reduce((sum, stock) => sum + stock[kind], 0));
  print(
    `\nDays: ${total('addedDays')} added, ${total('replacedDays')} replaced, ${total('unchangedDays')} already stored.`,
  );
}
