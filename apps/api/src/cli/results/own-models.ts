import type { ApplyInput } from '../../predictions/prediction-types.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { FileFinder } from '../market/import-files.js';
import { SentFiles } from '../market/import-uploads.js';
import { print, printJson } from '../terminal/print.js';
import { interruptibly } from '../interrupt.js';
import { followLaunch, type Launch, type WaitOptions } from '../work/launch.js';
import { printResults } from '../work/print-results.js';

const SCORE = `mutation ($id: ID!, $name: String!, $uploads: [ID!]!) {
  scorePredictions(experimentId: $id, name: $name, uploads: $uploads) { model }
}`;
const REMOVE = 'mutation ($id: ID!, $name: String!) { removeExternalModel(experimentId: $id, name: $name) { id } }';
const APPLY = 'mutation ($input: ApplyInput!) { launched: applyRun(input: $input) { id status } }';

export async function scoreCommand(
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

export async function applyCommand(
  runId: string,
  { json, detach, ...options }: Omit<ApplyInput, 'runId'> & WaitOptions,
): Promise<void> {
  await using client = await connect();
  const launching = client.request<Launch>(APPLY, { input: { runId, ...options } });
  await followLaunch(client, 'experiment', launching, { json, detach });
}
