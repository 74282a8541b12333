import type { Command } from 'commander';
import type { ApplyInput } from '../../predictions/prediction-types.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { FileFinder } from '../market/import-files.js';
import { SentFiles } from '../market/import-uploads.js';
import { backendOption, detachOption, jsonOption, parseList } from '../options.js';
import { print, printJson } from '../terminal/print.js';
import { interruptibly } from '../interrupt.js';
import { followLaunch, type Launch, type WaitOptions } from '../work/launch.js';
import { printResults } from '../work/print-results.js';

const SCORE = `mutation ($id: ID!, $name: String!, $uploads: [ID!]!) {
  scorePredictions(experimentId: $id, name: $name, uploads: $uploads) { model }
}`;
const REMOVE = 'mutation ($id: ID!, $name: String!) { removeExternalModel(experimentId: $id, name: $name) { id } }';
const APPLY = 'mutation ($input: ApplyInput!) { launched: applyRun(input: $input) { id status } }';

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
    return json ? printJson({ id, removed: name }) : print(`Removed "${name}" from the experiment.`);
  }
  await using sent = new SentFiles(client);
  const uploads = await sent.upload(files);
  await interruptibly(client.request(SCORE, { id, name, uploads }), () => {
    sent.handOver();
    return `The server has the files, and may yet add the model.\nTo see: lobscope show ${id}\nTo remove it: lobscope score ${id} --name NAME --remove`;
  });
  sent.handOver();
  await printResults(client, id, json);
}

async function applyCommand(
  runId: string,
  { json, detach, ...options }: Omit<ApplyInput, 'runId'> & WaitOptions,
): Promise<void> {
  await using client = await connect();
  const launching = client.request<Launch>(APPLY, { input: { runId, ...options } });
  await followLaunch(client, 'experiment', launching, { json, detach });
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
    .option('--stocks <symbol...>', "the stocks to score it on (default: the run's own)", parseList)
    .option('--sectors <sector...>', 'adds every stock of these sectors')
    .option('--from <date>', 'the first day, like 2024-03-01 (default: the first stored)')
    .option('--to <date>', 'the last day (default: the last stored)')
    .option('--name <name>', "the new experiment's name")
    .addOption(backendOption('score'))
    .addOption(detachOption)
    .addOption(jsonOption)
    .action(applyCommand);
}
