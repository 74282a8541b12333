import { count } from '@lobscope/ml/comparison/wording';
import type { Scan } from '../../alerts/scan-types.js';
import type { RunCounts } from '../../experiments/experiment-types.js';
import { connect } from '../connect.js';
import { print, printJson } from '../terminal/print.js';
import { findWork, type Work } from './work.js';

type Cancelled = Pick<Scan, 'status' | 'days' | 'scannedDays'> & { runCounts: RunCounts };

const CANCELS: Record<Work['kind'], { mutation: string; describe: (cancelled: Cancelled) => string }> = {
  experiment: {
    mutation: 'cancelExperiment(id: $id) { id status runCounts { total finished failed cancelled } }',
    describe: ({ runCounts: { total, cancelled, finished } }) =>
      `Cancelled: ${cancelled} of ${count(total, 'run')}.${finished > 0 ? ` The results of ${finished} are kept.` : ''}`,
  },
  run: {
    mutation: 'cancelRun(id: $id) { id status }',
    describe: ({ status }) =>
      status === 'cancelled'
        ? "The run is cancelled. Its experiment's other runs are not."
        : `The run had already ${status}.`,
  },
  scan: {
    mutation: 'cancelScan(id: $id) { id status days scannedDays }',
    describe: ({ status, days, scannedDays }) =>
      `Scan ${status}, with ${scannedDays} of ${days} stock-days scanned. Its alerts are kept.`,
  },
  attribution: {
    mutation: 'cancelAttribution(id: $id) { id status }',
    describe: ({ status }) => `The attribution ${status === 'cancelled' ? 'is' : 'had already'} ${status}.`,
  },
};

export async function cancelCommand(typedId: string, { json }: { json?: boolean }): Promise<void> {
  await using client = await connect();
  const { kind, id } = await findWork(client, typedId);
  const { mutation, describe } = CANCELS[kind];
  const { work } = await client.request<{ work: Cancelled }>(`mutation ($id: ID!) { work: ${mutation} }`, { id });
  if (json) printJson({ kind, ...work });
  else print(describe(work));
}
