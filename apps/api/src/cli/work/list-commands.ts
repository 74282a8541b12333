import { InvalidArgumentError, Option, type Command } from 'commander';
import { Status } from '../../generated/enums.js';
import { collect, jsonOption, parseList } from '../options.js';
import { TERMINAL_ROWS } from './listing.js';
import { parseCondition } from './run-conditions.js';
import { lazily } from '../lazily.js';

const STATUSES: string[] = Object.values(Status);

function parseWhole(text: string): number {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const parseWholes = (text: string, earlier: number[] = []): number[] => [
  ...earlier,
  ...parseList(text).map(parseWhole),
];

function parseStatuses(text: string, earlier: string[] = []): string[] {
  const statuses = parseList(text).map((status) => status.trim().toLowerCase());
  if (statuses.every((status) => STATUSES.includes(status))) return [...earlier, ...statuses];
  throw new InvalidArgumentError(`Choose from ${STATUSES.join(', ')}.`);
}

function withFilters(command: Command): Command {
  return command
    .optionsGroup('Filters, which must all hold:')
    .option('--search <words>', 'each word is in a name, stock or sector')
    .option('--tag <tag>', 'has this tag (repeatable)', parseList)
    .option('--author <person>', 'launched by this name or id (repeatable)', collect)
    .addOption(new Option('--mine', 'launched by you').conflicts('author'))
    .option('--study <study>', 'price or spoofing')
    .option('--status <statuses>', `any of ${STATUSES.join(', ')}`, parseStatuses)
    .option('--stocks <symbol...>', 'on any of these', parseList);
}

function withPaging(command: Command): Command {
  return command
    .option('--limit <count>', `the most to list (default: ${TERMINAL_ROWS} in a terminal, and else all)`, parseWhole)
    .option('--offset <count>', 'how many to skip', parseWhole)
    .addOption(new Option('--all', 'list all, in a terminal too').conflicts('limit'))
    .addOption(jsonOption);
}

export function addListCommands(program: Command): void {
  const list = program.command('list').description('find experiments, runs or scans');

  const experiments = list.command('experiments', { isDefault: true }).description('the newest first (the default)');
  withPaging(withFilters(experiments).optionsGroup('Output:')).action(
    lazily(() => import('./list-experiments.js'), 'listExperiments'),
  );

  const runs = withFilters(list.command('runs').description('filter and sort runs by their settings and scores'))
    .option('--experiment <id...>', 'of any of these', parseList)
    .option('--sectors <sector...>', 'on a stock in any of these')
    .option('--models <model...>', 'price runs of any of these', parseList)
    .option('--horizons <ticks...>', 'price runs with any of these', parseWholes)
    .option('--seeds <seed...>', 'with any of these', parseWholes)
    .option('--simulated', 'on simulated data')
    .option('--no-simulated', 'on none')
    .option('--cut-short', 'stopped by maxSeconds')
    .option('--no-cut-short', 'not stopped by it')
    .option('--where <condition>', 'a setting or score, then =, !=, >= or <=, and a value (repeatable)', parseCondition)
    .optionsGroup('Output:')
    .option('--sort <names>', 'settings, scores, stock and so on; -f1 is the highest first', parseList)
    .option('--columns <names>', 'more settings or scores to show', parseList);
  withPaging(runs).action(lazily(() => import('./list-runs.js'), 'listRuns'));

  withPaging(list.command('scans').description('the newest first').option('--stock <symbol>', 'of this stock')).action(
    lazily(() => import('../scans/list-scans.js'), 'listScans'),
  );
}
