import { formatCount } from '@lobscope/market/wording';
import type { ClassBalance, ExperimentPreview, StockFeed } from '../../experiments/preview-types.js';
import type { Client } from '../client.js';
import { print, printJson, printProse } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';
import { formatDuration } from '../terminal/time-left.js';

const PREVIEW = `query ($spec: ExperimentSpec!) {
  previewExperiment(spec: $spec) {
    stocks runs trainings estimatedSeconds estimateIsMeasured notes
    classBalance { stock horizon classCounts } feeds { stock feed levels missingFeatures }
  }
}`;

export async function printPreview(client: Client, spec: unknown, json?: boolean): Promise<void> {
  const { previewExperiment: preview } = await client.request<{ previewExperiment: ExperimentPreview }>(PREVIEW, {
    spec,
  });
  if (json) return printJson(preview);
  const { classBalance, feeds, runs, trainings, estimatedSeconds, estimateIsMeasured } = preview;
  if (classBalance.length > 0) printClassBalance(classBalance);
  if (feeds.length > 0) printFeeds(feeds);
  for (const note of preview.notes) printProse(note);
  print(
    `Runs: ${formatCount(runs)}${trainings < runs ? `. Trainings, which detectors share: ${formatCount(trainings)}` : ''}.`,
  );
  const basis = estimateIsMeasured ? 'the speed of earlier runs here' : 'typical speeds';
  if (estimatedSeconds) print(`At ${basis}, they take about ${formatDuration(estimatedSeconds)}.`);
}

function printClassBalance(balances: readonly ClassBalance[]): void {
  printTable(
    balances.map(({ stock, horizon, classCounts: [down, flat, up] }) => {
      const share = (count: number): string =>
        down + flat + up > 0 ? ((100 * count) / (down + flat + up)).toFixed(1) : '';
      return { Stock: stock, k: String(horizon), 'Down %': share(down), 'Flat %': share(flat), 'Up %': share(up) };
    }),
  );
  print('\nClasses in a sample of the training days.');
}

function printFeeds(feeds: readonly StockFeed[]): void {
  printTable(feeds.map(({ stock, feed, levels }) => ({ Stock: stock, Feed: feed, 'Levels read': String(levels) })));
  const missing = new Set(feeds.flatMap(({ missingFeatures }) => missingFeatures));
  print(missing.size > 0 ? `\nSnapshots lack these features: ${[...missing].join(', ')}.` : '');
}
