import { Command } from 'commander';
import { VERSION } from '../installation.js';
import { addAccountCommands } from './admin/account-commands.js';
import { addBackupCommands } from './admin/backup-commands.js';
import { addDoctorCommand } from './admin/doctor-command.js';
import { addServeCommand } from './admin/serve-command.js';
import { addWorkerCommands } from './admin/worker-commands.js';
import { addBrokerCommands } from './brokers/broker-commands.js';
import { addExamples } from './examples.js';
import { addImportCommands } from './market/import-commands.js';
import { addSimulateCommand } from './market/simulate-command.js';
import { addStockCommands } from './market/stock-commands.js';
import { addBacktestCommand } from './results/backtest-commands.js';
import { addExportCommand } from './results/export-command.js';
import { addPredictionCommands } from './results/prediction-commands.js';
import { addShareCommands } from './results/share-commands.js';
import { addScanCommands } from './scans/scan-commands.js';
import { harmless } from './terminal/print.js';
import { addBinCommands } from './work/bin-commands.js';
import { addWorkCommands } from './work/work-commands.js';

const GROUPS: Record<string, ((program: Command) => void)[]> = {
  'Getting started:': [addServeCommand, addDoctorCommand],
  'Market data:': [addImportCommands, addSimulateCommand, addStockCommands],
  'Experiments:': [addWorkCommands, addBinCommands],
  'Results:': [addExportCommand, addShareCommands, addPredictionCommands, addBacktestCommand],
  'Which brokers matter:': [addBrokerCommands],
  'Scanning for spoofing:': [addScanCommands],
  "A group's server:": [addWorkerCommands, addAccountCommands, addBackupCommands],
};

export function buildProgram(): Command {
  const program = new Command('lobscope')
    .description('Measures what a limit order book gives away.')
    .version(VERSION)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text, write) => write(harmless(text)) });
  for (const [heading, adders] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const add of adders) add(program);
  }
  program.commandsGroup('Help:').helpCommand('help [command]', "show a command's options and examples");
  addExamples(program);
  return program;
}
