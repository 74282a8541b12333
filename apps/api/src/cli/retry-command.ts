import { count } from '@lobscope/ml/comparison/wording';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';
import { reportExperiment, type Launched } from './run-command.js';
import { reportScan } from './scan-command.js';

const FIND = `query ($id: ID!) { experiment(id: $id) { runCounts { failed } } scan(id: $id) { stocks { status } } }`;

interface Found {
  readonly experiment: { runCounts: { failed: number } } | null;
  readonly scan: { stocks: { status: string }[] } | null;
}

export async function retryCommand(id: string, { json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { experiment, scan } = await client.request<Found>(FIND, { id });
  if (!experiment && !scan) throw new CommandError(`There is no experiment or scan with the id "${id}".`);
  const failed = experiment?.runCounts.failed ?? scan!.stocks.filter(({ status }) => status === 'failed').length;
  const noun = experiment ? 'failed run' : 'failed stock';
  if (failed === 0) throw new CommandError(`It has no ${noun}, so there is nothing to retry.`);

  const { retried } = await client.request<{ retried: Launched }>(
    `mutation ($id: ID!) {
      retried: ${experiment ? 'retryExperiment(id: $id) { id study runCounts { total } }' : 'retryScan(id: $id) { id }'}
    }`,
    { id },
  );
  console.error(`Retrying ${count(failed, noun)}.`);
  await (experiment ? reportExperiment(client, retried, json) : reportScan(client, id, json));
}
