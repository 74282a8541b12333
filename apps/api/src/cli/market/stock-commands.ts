import type { Command } from 'commander';
import type { Stock } from '../../stocks/stock-types.js';
import { connect } from '../connect.js';
import { jsonOption, parseNumber } from '../options.js';
import { print, printJson } from '../terminal/print.js';
import { markSimulated, printTable } from '../terminal/table.js';
import { lazily } from '../lazily.js';

const STOCKS = `query ($offset: Int) {
  stocks(offset: $offset) {
    symbol sector simulated days firstDay lastDay ticks unusableTicks levels tick tickSource zone
    events feed queues queueDays brokers labelledDays
  }
}`;

export function addStockCommands(program: Command): void {
  program.command('stocks').description('list the stored stocks').addOption(jsonOption).action(stocksCommand);

  withDays(program.command('quality').description("report on a stock's days, and say which are in trouble"))
    .option('--label <label>', "for the class balance (default: the price study's)")
    .option('--horizon <ticks>', "for the class balance (default: the price study's)", parseNumber)
    .addOption(jsonOption)
    .action(lazily(() => import('./quality-command.js'), 'qualityCommand'));

  withDays(program.command('delete').description('say what depends on a stock or some of its days, and delete them'))
    .option('--yes', 'delete without asking')
    .addOption(jsonOption)
    .action(lazily(() => import('./delete-command.js'), 'deleteCommand'));
}

function withDays(command: Command): Command {
  return command
    .argument('<symbol>')
    .option('--from <date>', 'the first day, like 2024-03-01 (default: the first stored)')
    .option('--to <date>', 'the last day (default: the last stored)');
}

async function stocksCommand({ json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const stocks: Stock[] = [];
  for (;;) {
    const page = await client.request<{ stocks: Stock[] }>(STOCKS, { offset: stocks.length });
    if (page.stocks.length === 0) break;
    stocks.push(...page.stocks);
  }
  if (json) return printJson({ stocks });
  if (stocks.length === 0) return print('No stocks are stored. Add some with lobscope import or lobscope simulate.');
  printTable(
    stocks.map((stock) => ({
      Stock: markSimulated(stock.symbol, stock.simulated),
      Sector: stock.sector ?? '',
      From: stock.firstDay,
      To: stock.lastDay,
      Days: stock.days,
      Ticks: stock.ticks,
      Unusable: stock.unusableTicks,
      Levels: String(stock.levels),
      Events: stock.events,
      Queues: stock.queues,
      Tick: String(stock.tick),
      Zone: stock.zone,
    })),
    { optional: ['Zone', 'Unusable', 'Tick', 'Levels', 'Events', 'Queues'] },
  );
}
