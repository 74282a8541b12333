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

async function experimentOfFailed(client: Client, run: Work): Promise<Work> {
  const { status, experimentId } = await readWork<Run>(client, run, 'status experimentId');
  if (status !== 'failed') throw new CommandError(`Only a failed run can be retried, and this one is ${status}.`);
  return { kind: 'experiment', id: experimentId };
}

async function countFailed(client: Client, work: Work): Promise<number> {
  if (work.kind === 'experiment')
    return (await readWork<{ runCounts: RunCounts }>(client, work, 'runCounts { failed }')).runCounts.failed;
  const { stocks } = await readWork<ListedScan>(client, work, 'stocks { status }');
  return stocks.filter(({ status }) => status === 'failed').length;
}

export async function retryCommand(id: string, options: WaitOptions): Promise<void> {
  await using client = await connect();
  const named = await findWork(client, id);
  const work = named.kind === 'run' ? await experimentOfFailed(client, named) : named;
  const [noun, mutation] = work.kind === 'scan' ? ['failed stock', 'retryScan'] : ['failed run', 'retryExperiment'];
  const failed = await countFailed(client, work);
  if (failed === 0) throw new CommandError(`It has no ${noun}, so there is nothing to retry.`);

  const retrying = client.request<Launch>(`mutation ($id: ID!) { launched: ${mutation}(id: $id) { id status } }`, {
    id: work.id,
  });
  const announced = retrying.then((launch) => {
    inform(`Retrying ${count(failed, noun)}${named.kind === 'run' ? ' of its experiment' : ''}.`);
    return launch;
  });
  await followLaunch(client, work.kind, announced, options);
}
