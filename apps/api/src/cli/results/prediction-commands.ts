import type { Command } from 'commander';
import { lazily } from '../lazily.js';
import { backendOption, detachOption, jsonOption, parseList } from '../options.js';

export function addPredictionCommands(program: Command): void {
  program
    .command('score')
    .description("score your own model's predictions for an experiment's samples, beside its other models")
    .argument('<experiment>', "the experiment's id")
    .argument('[file...]', 'CSV or Parquet: sample, with p_down, p_flat and p_up or with predicted')
    .requiredOption('--name <name>', 'what the tables call the model')
    .option('--remove', 'delete the external model of this name instead')
    .addOption(jsonOption)
    .action(lazily(() => import('./own-models.js'), 'scoreCommand'));

  program
    .command('apply')
    .description('score a trained price model on other days or stocks, and wait for the results')
    .argument('<run>', 'the id of a finished price run')
    .option('--stocks <symbol...>', "the stocks to score it on (default: the run's own)", parseList)
    .option('--sectors <sector...>', 'adds every stock of these sectors')
    .option('--from <date>', 'the first day, like 2024-03-01 (default: the first stored)')
    .option('--to <date>', 'the last day (default: the last stored)')
    .option('--name <name>', "the new experiment's name")
    .addOption(backendOption('score'))
    .addOption(detachOption)
    .addOption(jsonOption)
    .action(lazily(() => import('./own-models.js'), 'applyCommand'));
}
