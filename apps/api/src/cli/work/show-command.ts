import { showAttribution } from '../brokers/show-attribution.js';
import { connect } from '../connect.js';
import { showScan } from '../scans/scan-alerts.js';
import { showExperiment, type ShowOptions } from './show-experiment.js';
import { showRun } from './show-run.js';
import { findWork } from './work.js';

export async function showCommand(typedId: string, options: ShowOptions): Promise<void> {
  await using client = await connect();
  const { kind, id } = await findWork(client, typedId);
  if (kind === 'experiment') await showExperiment(client, id, options);
  else await { run: showRun, scan: showScan, attribution: showAttribution }[kind](client, id, options.json);
}
