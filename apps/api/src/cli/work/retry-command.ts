import { count } from '@lobscope/ml/comparison/wording';
import type { RunCounts } from '../../experiments/experiment-types.js';
import type { Run } from '../../runs/run-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { inform } from '../terminal/print.js';
import { followLaunch, type Launch, type WaitOptions } from './launch.js';
import { findWork, readWork, type Work } from './work.js';
import type { ListedScan } from '../scans/scan-alerts.js';

const RETRIES = {
  experiment: { mutation: 'retryExperiment', unit: 'failed run' },
  run: { mutation: 'retryRun', unit: 'failed run' },
  scan: { mutation: 'retryScan', unit: 'failed stock' },
  attribution: { mutation: 'retryAttribution', unit: 'failed attribution' },
};

async function countFailed(client: Client, work: Work): Promise<number> {
  if (work.kind === 'experiment')
    return (await readWork<{ runCounts: RunCounts }>(client, work, 'runCounts { failed }')).runCounts.failed;
  const parts =
    work.kind !== 'scan'
      ? [await readWork<Run>(client, work, 'status')]
      : (await readWork<ListedScan>(client, work, 'stocks { status }')).stocks;
  return parts.filter(({ status }) => status === 'failed').length;
}

export async function retryCommand(typedId: string, options: WaitOptions): Promise<void> {
  await using client = await connect();
  const { kind, id } = await findWork(client, typedId);
  const { mutation, unit } = RETRIES[kind];
  const failed = await countFailed(client, { kind, id });
  if (failed === 0) throw new CommandError(`Nothing of this ${kind} has failed, so there is nothing to retry.`);

  const query = `mutation ($id: ID!) { launched: ${mutation}(id: $id) { id status } }`;
  const retrying = client.request<Launch>(query, { id }).then((launch) => {
    inform(`Retrying ${count(failed, unit)}.`);
    return launch;
  });
  await followLaunch(client, kind, retrying, options);
}
