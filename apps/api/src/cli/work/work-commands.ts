import { Option, type Command } from 'commander';
import { backendOption, detachOption, jsonOption, parseList } from '../options.js';
import { addListCommands } from './list-commands.js';
import { lazily } from '../lazily.js';

const ANY_ID = "an experiment's, a run's, a scan's or an attribution's";

export function addWorkCommands(program: Command): void {
  program
    .command('run')
    .description('launch an experiment and wait for its results')
    .argument('<spec>', 'a JSON file, like {"study": "price", "stocks": ["CN7"]}')
    .option('--name <name>', "the experiment's name")
    .option('--tag <tag>', 'a tag to find it by (repeatable)', parseList)
    .option('--notes <text>', 'what it is for')
    .addOption(backendOption('train'))
    .option('--idempotency-key <key>', 'launch nothing if you have used this key, and go on with that experiment')
    .addOption(detachOption)
    .addOption(
      new Option('--dry-run', 'check the spec and show what it would run, and launch nothing').conflicts('detach'),
    )
    .addOption(jsonOption)
    .action(lazily(() => import('./run-command.js'), 'runCommand'));

  addListCommands(program);

  program
    .command('show')
    .description('say what an experiment, run, scan or attribution has found so far')
    .argument('<id>', ANY_ID)
    .addOption(
      new Option('--by <grouping>', "an experiment's scores (default: by sector, if it has several)").choices([
        'sector',
        'stock',
      ]),
    )
    .addOption(jsonOption)
    .action(lazily(() => import('./show-command.js'), 'showCommand'));

  program
    .command('watch')
    .description('wait for an experiment, run, scan or attribution, and print its results')
    .argument('<id>', ANY_ID)
    .addOption(jsonOption)
    .action(lazily(() => import('./wait.js'), 'watchCommand'));

  program
    .command('cancel')
    .description('stop an experiment, run, scan or attribution, and keep what has finished')
    .argument('<id>', ANY_ID)
    .addOption(jsonOption)
    .action(lazily(() => import('./cancel-command.js'), 'cancelCommand'));

  program
    .command('retry')
    .description('run again what failed, and wait for the results')
    .argument('<id>', ANY_ID)
    .addOption(detachOption)
    .addOption(jsonOption)
    .action(lazily(() => import('./retry-command.js'), 'retryCommand'));
}
