import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { Option, type Command } from 'commander';
import type { ApplyInput } from '../predictions/prediction-types.js';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';
import { FileFinder } from './import-files.js';
import { SentFiles } from './import-uploads.js';
import { jsonOption, parseSymbols } from './options.js';
import { printJson } from './output.js';
import { printResults, reportExperiment, type Launched } from './run-command.js';

const SCORE = `mutation ($id: ID!, $name: String!, $uploads: [ID!]!) {
  scorePredictions(experimentId: $id, name: $name, uploads: $uploads) { model }
}`;
const REMOVE = 'mutation ($id: ID!, $name: String!) { removeExternalModel(experimentId: $id, name: $name) { id } }';
const APPLY = 'mutation ($input: ApplyInput!) { applyRun(input: $input) { id study runCounts { total } } }';

async function scoreCommand(
  id: string,
  paths: string[],
  { name, remove, json }: { name: string; remove?: boolean; json?: boolean },
): Promise<void> {
  if (Boolean(remove) === paths.length > 0) throw new CommandError('Give either files of predictions or --remove.');
  const files = await new FileFinder().find(paths);
  await using client = await connect();
  if (remove) {
    await client.request(REMOVE, { id, name });
    return json ? printJson({ id, removed: name }) : console.log(`Removed "${name}" from the experiment.`);
  }
  await using sent = new SentFiles(client);
  const uploads = await sent.upload(files);
  await client.request(SCORE, { id, name, uploads });
  sent.handOver();
  await printResults(client, { id, study: 'price' }, json);
}

async function applyCommand(
  runId: string,
  { json, ...options }: Omit<ApplyInput, 'runId'> & { json?: boolean },
): Promise<void> {
  await using client = await connect();
  const { applyRun } = await client.request<{ applyRun: Launched }>(APPLY, { input: { runId, ...options } });
  await reportExperiment(client, applyRun, json);
}

export function addPredictionCommands(program: Command): void {
  program
    .command('score')
    .description("score your own model's predictions for an experiment's samples, beside its other models")
    .argument('<experiment>', "the experiment's id")
    .argument('[file...]', 'CSV or Parquet: sample, with p_down, p_flat and p_up or with predicted')
    .requiredOption('--name <name>', 'what the tables call the model')
    .option('--remove', 'delete the external model of this name instead')
    .addOption(jsonOption)
    .action(scoreCommand);

  program
    .command('apply')
    .description('score a trained price model on other days or stocks, and wait for the results')
    .argument('<run>', 'the id of a finished price run')
    .option('--stocks <symbol...>', "the stocks to score it on (default: the run's own)", parseSymbols)
    .option('--sectors <sector...>', 'adds every stock of these sectors')
    .option('--from <date>', 'the first day, like 2024-03-01 (default: the first stored)')
    .option('--to <date>', 'the last day (default: the last stored)')
    .option('--name <name>', "the new experiment's name")
    .addOption(new Option('--backend <backend>', 'what to score on (default: the best that works)').choices(BACKENDS))
    .addOption(jsonOption)
    .action(applyCommand);
}
