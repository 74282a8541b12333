import { DUTY_SIDES, NUMBER_FIELDS } from '@lobscope/ml/backtest/setting-fields';
import { Option, type Command } from 'commander';
import { lazily } from '../lazily.js';
import { jsonOption, parseNumber } from '../options.js';

export function addBacktestCommand(program: Command): void {
  const command = program
    .command('backtest')
    .description("trade a price run's test predictions at the bid and ask, and say whether it pays")
    .argument('<run>', 'the id of a finished price run');
  for (const [name, { meaning, usual }] of Object.entries(NUMBER_FIELDS)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    command.option(`--${flag} <number>`, `${meaning} (default: ${usual})`, parseNumber);
  }
  command
    .addOption(
      new Option(
        '--duty-on <orders>',
        "which orders pay the duty (default: as in the stock's market, or both)",
      ).choices(DUTY_SIDES),
    )
    .option('--long-only', 'never sell short')
    .option('--by-day', 'also print each test day')
    .option('--trades <file>', 'also save every trade, to a .csv or .parquet file')
    .addOption(jsonOption)
    .action(lazily(() => import('./backtest.js'), 'backtestCommand'));
}
