import { DEFAULT_MARKET } from '@lobscope/market/simulation/market';
import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { Command, InvalidArgumentError, Option } from 'commander';
import { ALERTS_PER_DAY } from '../alerts/scan-settings.js';
import { Refusal } from '../errors.js';
import { VERSION } from '../installation.js';
import { addAccountCommands } from './account-commands.js';
import { addWorkerCommands } from './worker-commands.js';
import { addBackupCommands } from './backup-commands.js';
import { addBinCommands } from './bin-commands.js';
import { addShareCommands } from './share-commands.js';
import { CommandError } from './command-error.js';
import { doctorCommand } from './doctor-command.js';
import { addExportCommand } from './export-command.js';
import { addImportCommand } from './import-command.js';
import { jsonOption, parseNumber, parseSymbols } from './options.js';
import { addPredictionCommands } from './prediction-commands.js';
import { cancelCommand, runCommand } from './run-command.js';
import { alertsCommand, LISTED_ALERTS, ordersCommand } from './scan-alerts.js';
import { cancelScanCommand, scanCommand } from './scan-command.js';
import { DEFAULT_PORT, serveCommand } from './serve-command.js';
import { simulateCommand } from './simulate-command.js';
import { addStockCommands } from './stock-commands.js';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

const csvOption = (): Option => new Option('--csv', 'print all of them as CSV').conflicts('json');
const program = new Command('lobscope').description('Measures what a limit order book gives away.').version(VERSION);

program
  .command('serve')
  .description('serve the dashboard and the API, and train')
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--port <number>', `the port (default: ${DEFAULT_PORT}, or a free one if that is taken)`, parsePort)
  .option('--open', 'open the dashboard in a browser')
  .action(serveCommand);

addImportCommand(program);
addStockCommands(program);

program
  .command('simulate')
  .description('simulate a Hong Kong market with brokers, and store its stocks')
  .option('--stocks <count>', `(default: ${DEFAULT_MARKET.stocks})`, parseNumber)
  .option('--days <count>', `(default: ${DEFAULT_MARKET.days})`, parseNumber)
  .option('--ticks-per-day <count>', `(default: ${DEFAULT_MARKET.ticksPerDay})`, parseNumber)
  .option(
    '--informed <share>',
    `the share of brokers that are informed (default: ${DEFAULT_MARKET.informed})`,
    parseNumber,
  )
  .addOption(new Option('--exchangeable', 'the same books, with identities dealt at random').conflicts('informed'))
  .option('--seed <number>', `also names the stocks (default: ${DEFAULT_MARKET.seed})`, parseNumber)
  .option('--replace', 'overwrite a market with this seed and other settings')
  .addOption(jsonOption)
  .action(simulateCommand);

program
  .command('run')
  .description('launch an experiment and wait for its results')
  .argument('<spec>', 'a JSON file, like {"study": "price", "stocks": ["CN7"]}')
  .option('--name <name>', "the experiment's name")
  .addOption(new Option('--backend <backend>', 'what to train on (default: the best that works)').choices(BACKENDS))
  .option('--dry-run', 'check the spec and show what it would run, and launch nothing')
  .addOption(jsonOption)
  .action(runCommand);

addExportCommand(program);
addPredictionCommands(program);
addShareCommands(program);
addBinCommands(program);
addBackupCommands(program);
addWorkerCommands(program);
addAccountCommands(program);

program
  .command('scan')
  .description('apply a trained detector to stored books, and wait for the ranked alerts')
  .argument('<run>', 'the id of a finished spoofing run')
  .option('--stocks <symbol...>', 'the stocks to scan', parseSymbols)
  .option('--sectors <sector...>', 'adds every stock of these sectors')
  .option('--from <date>', 'the first day, like 2024-03-01 (default: the first stored)')
  .option('--to <date>', 'the last day (default: the last stored)')
  .option('--alerts-per-day <count>', `the budget for a stock-day (default: ${ALERTS_PER_DAY.usual})`, parseNumber)
  .addOption(new Option('--backend <backend>', 'what to score on (default: the best that works)').choices(BACKENDS))
  .addOption(jsonOption)
  .action(scanCommand);

program
  .command('alerts')
  .description("list or export a scan's alerts, the highest score first")
  .argument('<scan>', "the scan's id")
  .option('--stock <symbol>', "only this stock's")
  .addOption(new Option('--verdict <verdict>', 'only these').choices(['unreviewed', 'confirmed', 'dismissed']))
  .option(
    '--limit <count>',
    `at most 1000 (default: ${LISTED_ALERTS.table}, or ${LISTED_ALERTS.json} with --json)`,
    parseNumber,
  )
  .option('--offset <count>', 'how many to skip', parseNumber)
  .addOption(csvOption().conflicts(['limit', 'offset']))
  .addOption(jsonOption)
  .action(alertsCommand);

program
  .command('orders')
  .description('list or export the orders involved in an alert')
  .argument('<alert>', "the alert's id")
  .addOption(csvOption())
  .addOption(jsonOption)
  .action(ordersCommand);

program
  .command('cancel')
  .description("stop a scan, or an experiment's unfinished runs")
  .argument('<id>')
  .action(async (id: string) => {
    if (!(await cancelScanCommand(id))) await cancelCommand(id);
  });

program
  .command('doctor')
  .description('explain the runtime, and how to make it faster')
  .addOption(jsonOption)
  .action(doctorCommand);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const isFileProblem = error instanceof Error && 'syscall' in error;
  if (!(error instanceof CommandError || error instanceof Refusal || isFileProblem)) throw error;
  console.error(`lobscope: ${error.message}`);
  process.exitCode = 1;
}
