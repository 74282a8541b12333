import { count } from '@lobscope/ml/comparison/wording';
import type { Report } from '../../reports/report-types.js';
import type { Run } from '../../runs/run-types.js';
import type { Client } from '../client.js';
import { printPage } from '../dashboard.js';
import { print, printJson, printProse, printWarning } from '../terminal/print.js';
import { markSimulated, printTable } from '../terminal/table.js';
import { printCurves } from './print-curves.js';
import { RUN_RESULTS } from './run-results.js';
import { readWork } from './work.js';

export interface Answer {
  readonly summary: string | null;
  readonly notes: Report['notes'];
}

export const ANSWER_FIELDS = 'summary notes { isWarning text }';
/** With the fragments of the run's study. */
export const RUN_FIELDS = `id stock sector simulated seed status error backend device trainSeconds cutShort steps: step
  parameters dataFingerprint settings ...own`;

export function printAnswer({ summary, notes }: Answer): void {
  if (summary) printProse(summary, 'bold');
  const warnings = notes.filter(({ isWarning }) => isWarning);
  if (summary && warnings.length > 0) print();
  for (const { text } of warnings) printWarning(text);
}

export function printRuns(study: string, runs: readonly Run[]): void {
  const { toRow, layout, footnote } = RUN_RESULTS[study];
  const rows = runs.map((run) => ({
    Stock: markSimulated(run.stock, run.simulated),
    ...toRow(run),
    Seconds: run.trainSeconds?.toFixed(1) ?? '',
    Backend: run.backend ?? '',
    Status: run.cutShort ? 'cut short by maxSeconds' : run.status,
  }));
  const isUneventful = rows.every(({ Status }) => Status === 'finished');
  printTable(rows, {
    ...layout,
    optional: [...(isUneventful ? ['Status'] : []), 'Backend', 'Seconds', ...layout.optional],
  });
  printProse(`\n${footnote}`);
  for (const { stock, application } of runs) {
    if (!application) continue;
    const { days, leftOutDays } = application;
    const leftOut =
      leftOutDays.length > 0 ? `, without ${count(leftOutDays.length, 'day')} of training and validation` : '';
    printProse(`${stock}: ${count(days.length, 'day')} from ${days[0]} to ${days.at(-1)}${leftOut}.`);
  }
}

/** Every run of an experiment, and last its answer, which so stays on the screen. */
export async function printResults(client: Client, id: string, json = false): Promise<Run[]> {
  const work = { kind: 'experiment', id } as const;
  const { study, spec } = await readWork<{ study: string; spec: { transparency?: boolean } }>(
    client,
    work,
    'study spec',
  );
  const { fragments, toJson } = RUN_RESULTS[study];
  const fields = `id name simulated report { ${ANSWER_FIELDS} } runs { ${RUN_FIELDS} }`;
  const experiment = await readWork<{ runs: Run[]; report: Answer }>(client, work, fields, fragments);
  const { runs, report } = experiment;
  if (json) {
    printJson({ ...experiment, runs: runs.map(toJson) });
    return runs;
  }
  printRuns(study, runs);
  if (spec.transparency) await printCurves(client, id);
  print();
  printAnswer(report);
  print(`\nBy sector or stock: lobscope show ${id}\nAs a report: lobscope export ${id} -o report.html`);
  printPage(client, 'experiment', id);
  return runs;
}
