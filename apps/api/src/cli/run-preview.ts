import { formatCount } from '@lobscope/market/importing/limits';
import type { ExperimentPreview } from '../experiments/preview-types.js';
import type { Client } from './client.js';
import { printJson, printTable } from './output.js';

const PREVIEW = `query ($spec: ExperimentSpec!) {
  previewExperiment(spec: $spec) { stocks runs estimatedSeconds estimateIsMeasured classBalance { stock horizon classCounts } }
}`;

function formatDuration(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} seconds`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} minutes` : `${formatCount(Math.round(seconds / 3600))} hours`;
}

export async function printPreview(client: Client, spec: unknown, json?: boolean): Promise<void> {
  const { previewExperiment: preview } = await client.request<{ previewExperiment: ExperimentPreview }>(PREVIEW, {
    spec,
  });
  if (json) return printJson(preview);
  printTable(
    preview.classBalance.map(({ stock, horizon, classCounts: [down, flat, up] }) => {
      const share = (count: number): string =>
        down + flat + up > 0 ? ((100 * count) / (down + flat + up)).toFixed(1) : '';
      return { Stock: stock, k: String(horizon), 'Down %': share(down), 'Flat %': share(flat), 'Up %': share(up) };
    }),
  );
  const basis = preview.estimateIsMeasured ? 'the speed of earlier runs here' : 'typical speeds';
  console.log(`\nClasses in a sample of the training days. Runs: ${formatCount(preview.runs)}.`);
  console.log(`At ${basis}, they take about ${formatDuration(preview.estimatedSeconds)}.`);
}
