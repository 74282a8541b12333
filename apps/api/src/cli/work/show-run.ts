import type { Note } from '../../reports/report-types.js';
import type { Run } from '../../runs/run-types.js';
import type { Client } from '../client.js';
import { pageOf, printPage } from '../dashboard.js';
import { print, printJson, printProse, printSettings, printWarning } from '../terminal/print.js';
import { printRuns, RUN_FIELDS } from './print-results.js';
import { RUN_RESULTS } from './run-results.js';
import { readWork } from './work.js';

type ShownRun = Run & { warnings: Note[]; experiment: { id: string; name: string } };

const FIELDS = `${RUN_FIELDS} study progress version warnings { text } experiment { id name }`;

export async function showRun(client: Client, id: string, json = false): Promise<Run> {
  const work = { kind: 'run', id } as const;
  const { study } = await readWork<Run>(client, work, 'study');
  const { fragments, toJson } = RUN_RESULTS[study];
  const run = await readWork<ShownRun>(client, work, FIELDS, fragments);
  if (json) {
    printJson({ kind: 'run', ...toJson(run), url: pageOf(client, 'run', id) });
    return run;
  }
  const { status, error, progress, warnings, experiment, settings, version, device, dataFingerprint } = run;
  printRuns(study, [run]);
  print();
  if (error) printProse(`It failed: ${error}\n`, 'bold');
  if (status === 'running') print(`It is ${Math.floor(100 * progress)}% done. To wait for it: lobscope watch ${id}\n`);
  for (const { text } of warnings) printWarning(text);
  if (warnings.length > 0) print();
  printSettings(settings);
  if (device) printProse(`Made by: lobscope ${version}, on ${device}`);
  if (dataFingerprint) print(`Data: ${dataFingerprint}`);
  printProse(`Experiment: ${experiment.name}`);
  print(`\nFor its experiment: lobscope show ${experiment.id}`);
  printPage(client, 'run', id);
  return run;
}
