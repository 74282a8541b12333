import { count } from '@lobscope/ml/comparison/wording';
import { isFinal } from '../../database/status.js';
import type { RunCounts } from '../../experiments/experiment-types.js';
import type { Status } from '../../generated/enums.js';
import type { Client } from '../client.js';
import { pageOf, printPage } from '../dashboard.js';
import { print, printJson, printProse } from '../terminal/print.js';
import { formatMinute, markSimulated, printTable } from '../terminal/table.js';
import { GROUP_SCORES, type GroupFigures } from './group-scores.js';
import { printCurves } from './print-curves.js';
import { ANSWER_FIELDS, printAnswer, type Answer } from './print-results.js';
import { readWork } from './work.js';

export interface ShowOptions {
  readonly by?: 'sector' | 'stock';
  readonly json?: boolean;
}

export interface ListedExperiment {
  readonly id: string;
  readonly name: string;
  readonly study: string;
  readonly status: Status;
  readonly simulated: boolean;
  readonly createdAt: string;
  readonly author: { readonly name: string };
  readonly tags: readonly string[];
  readonly runCounts: RunCounts;
}

interface ShownExperiment extends ListedExperiment {
  readonly spec: { readonly transparency?: boolean };
  readonly notes: string;
  readonly commentCount: number;
  readonly comments: readonly { author: { name: string }; createdAt: string; text: string }[];
  readonly stocks: readonly { sector: string | null; simulated: boolean }[];
}

export const EXPERIMENT_FIELDS = `id name study status simulated createdAt author { id name } tags
  runCounts { total queued running finished failed cancelled }`;
const FIELDS = `${EXPERIMENT_FIELDS} progress spec notes stocks: launchedStocks { symbol sector simulated }
  commentCount comments { author { name } createdAt text }`;
const SHOWN_COMMENTS = 5;

/** Quoted, so that what people wrote cannot pass for the command's own lines. */
function printWritten(heading: string, text: string): void {
  printProse(`\n${heading}`, 'dim');
  printProse(text.replace(/^/gm, '> '));
}

function printAbout(experiment: ShownExperiment): void {
  const { id, study, status, author, createdAt, tags, notes, comments, commentCount } = experiment;
  const { total, ...byStatus } = experiment.runCounts;
  const states = Object.entries(byStatus).flatMap(([state, runs]) => (runs > 0 ? `${runs} ${state}` : []));
  printProse(`A ${study} study of ${count(total, 'run')}: ${states.join(', ')}.`);
  printProse(
    `Launched by ${author.name} on ${formatMinute(createdAt)}.${tags.length > 0 ? ` Tags: ${tags.join(', ')}.` : ''}`,
  );
  if (notes) printWritten('Notes', notes);
  if (commentCount > SHOWN_COMMENTS) print(`\nThe last ${SHOWN_COMMENTS} of ${commentCount} comments:`);
  for (const each of comments.slice(0, SHOWN_COMMENTS).reverse())
    printWritten(`${each.author.name}, ${formatMinute(each.createdAt)}`, each.text);
  print(`\nIts runs: lobscope list runs --experiment ${id}`);
  if (!isFinal(status)) print(`To wait for it: lobscope watch ${id}`);
  if (byStatus.failed > 0) print(`To run the failed ones again: lobscope retry ${id}`);
}

export async function showExperiment(client: Client, id: string, { json, ...options }: ShowOptions): Promise<void> {
  const work = { kind: 'experiment', id } as const;
  const experiment = await readWork<ShownExperiment>(client, work, FIELDS);
  const by = options.by ?? (new Set(experiment.stocks.map(({ sector }) => sector)).size > 1 ? 'sector' : 'stock');
  const { fields, toRows, layout, footnote } = GROUP_SCORES[experiment.study];
  const { report, overall } = await readWork<{ report: Answer & GroupFigures; overall: GroupFigures }>(
    client,
    work,
    `report { ${ANSWER_FIELDS} ${fields(by)} } overall: report { ${fields('all')} }`,
  );
  if (json) {
    const { notes, ...rest } = report;
    const url = pageOf(client, 'experiment', id);
    return printJson({ kind: 'experiment', ...experiment, url, report: { notes, by, ...rest, overall } });
  }

  printProse(`${markSimulated(experiment.name, experiment.simulated)}\n`);
  printAnswer({
    ...report,
    summary: report.summary ?? 'There is no answer yet: no runs that can be compared have finished.',
  });
  // Where all the data is simulated, the heading says so for every row.
  const isAllSimulated = experiment.stocks.every(({ simulated }) => simulated);
  const title = markSimulated(by === 'stock' ? 'Stock' : 'Sector', isAllSimulated);
  const mark = (name: string, simulated: boolean): string => markSimulated(name, simulated && !isAllSimulated);
  const groups = toRows(report, title, (group, simulated) => mark(group ?? 'No sector', simulated));
  if (experiment.spec.transparency) {
    await printCurves(client, id, options.by);
  } else if (groups.length > 0) {
    const all = toRows(overall, title, (_, simulated) => mark('All', simulated));
    print();
    printTable(groups.length > all.length ? [...groups, ...all] : groups, layout);
    printProse(`\n${footnote(report)}`);
  }
  print();
  printAbout(experiment);
  printPage(client, 'experiment', id);
}
