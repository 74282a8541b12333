import { count } from '@lobscope/ml/comparison/wording';
import { readFile } from 'node:fs/promises';
import { isFinal } from '../database/status.js';
import type { Report } from '../reports/report-types.js';
import type { Run } from '../runs/run-types.js';
import type { Client } from './client.js';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';
import { printPreview } from './run-preview.js';
import { showQueueWarnings } from './queue-warnings.js';
import { RUN_RESULTS, type RunResults } from './run-results.js';
import { printJson, printTable, ProgressLine } from './output.js';

const LAUNCH = `mutation ($spec: ExperimentSpec!, $name: String, $backend: String) {
  launchExperiment(spec: $spec, name: $name, backend: $backend) { id study runCounts { total } }
}`;

const RESULTS = `query ($id: ID!) {
  experiment(id: $id) {
    id name simulated report { summary notes { isWarning text } }
    runs {
      id stock sector simulated seed status error backend device trainSeconds cutShort steps: step parameters
      dataFingerprint settings ...own
    }
  }
}`;

export interface Launched {
  readonly id: string;
  readonly study: string;
  readonly runCounts: { total: number };
}

export async function runCommand(
  specPath: string,
  options: { name?: string; backend?: string; dryRun?: boolean; json?: boolean },
): Promise<void> {
  const spec = await readSpec(specPath);
  await using client = await connect();
  if (options.dryRun) return await printPreview(client, spec, options.json);
  const { launchExperiment } = await client.request<{ launchExperiment: Launched }>(LAUNCH, {
    spec,
    name: options.name,
    backend: options.backend,
  });
  await reportExperiment(client, launchExperiment, options.json);
}

/** Waits for its runs, and prints their results. */
export async function reportExperiment(
  client: Client,
  { id, study, runCounts }: Launched,
  json = false,
): Promise<void> {
  process.once('SIGINT', () => {
    console.error(`\nThe experiment goes on. To stop it: lobscope cancel ${id}`);
    process.exit(130);
  });
  await awaitRuns(client, id, runCounts.total);

  const runs = await printResults(client, { id, study }, json);
  const problems = runs.filter((run) => run.status !== 'finished');
  if (problems.length > 0) {
    const causes = new Set(problems.map((run) => `${run.stock}: ${run.error ?? run.status}`));
    throw new CommandError([`${problems.length} of ${runs.length} runs did not finish.`, ...causes].join('\n'));
  }
}

export async function printResults(
  client: Client,
  { id, study }: Pick<Launched, 'id' | 'study'>,
  json = false,
): Promise<Run[]> {
  const results = RUN_RESULTS[study];
  const { experiment } = await client.request<{ experiment: { runs: Run[]; report: Report } | null }>(
    RESULTS + results.fragments,
    { id },
  );
  if (!experiment) throw new CommandError(`The experiment has been deleted. To undo that: lobscope bin restore ${id}`);
  if (json) printJson({ ...experiment, runs: experiment.runs.map(results.toJson) });
  else printRuns(id, results, experiment.runs, experiment.report);
  return experiment.runs;
}

export async function cancelCommand(id: string): Promise<void> {
  await using client = await connect();
  const { cancelExperiment } = await client.request<{
    cancelExperiment: { runCounts: { total: number; cancelled: number } };
  }>('mutation ($id: ID!) { cancelExperiment(id: $id) { runCounts { total cancelled } } }', { id });
  console.log(`${cancelExperiment.runCounts.cancelled} of ${cancelExperiment.runCounts.total} runs are cancelled.`);
}

async function readSpec(path: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    const problem = error instanceof SyntaxError ? 'is not JSON in UTF-8' : 'cannot be read';
    throw new CommandError(`The spec ${path} ${problem}: ${(error as Error).message}`);
  }
}

async function awaitRuns(client: Client, id: string, total: number): Promise<void> {
  using progress = new ProgressLine();
  using _warnings = showQueueWarnings(client);
  const shares = new Map<string, number>();
  const ended = new Set<string>();
  let done = 0;
  const query = 'subscription ($id: ID!) { runUpdated(experimentId: $id) { id status progress } }';
  for await (const { runUpdated: run } of client.subscribe<{ runUpdated: Run }>(query, { id })) {
    if (isFinal(run.status)) ended.add(run.id);
    const share = ended.has(run.id) ? 1 : run.progress;
    // Rounding in the running sum must not take it below zero.
    done = Math.max(0, done + share - (shares.get(run.id) ?? 0));
    shares.set(run.id, share);
    progress.show(done / total, `done, ${ended.size} of ${total} runs ended`);
  }
}

function printRuns(id: string, results: RunResults, runs: readonly Run[], { summary, notes }: Report): void {
  printTable(
    runs.map((run) => ({
      Stock: run.simulated ? `${run.stock} (simulated)` : run.stock,
      ...results.toRow(run),
      Seconds: run.trainSeconds?.toFixed(1) ?? '',
      Backend: run.backend ?? '',
      Status: run.cutShort ? 'cut short by maxSeconds' : run.status,
    })),
  );
  console.log(`\n${results.footnote}\nFor tables and intervals: lobscope export ${id} --format markdown`);
  for (const { stock, application } of runs) {
    if (!application) continue;
    const { days, leftOutDays } = application;
    const leftOut =
      leftOutDays.length > 0 ? `, without ${count(leftOutDays.length, 'day')} of training and validation` : '';
    console.log(`${stock}: ${count(days.length, 'day')} from ${days[0]} to ${days.at(-1)}${leftOut}.`);
  }
  if (summary) console.log(`\n${summary}`);
  for (const { isWarning, text } of notes) if (isWarning) console.log(`Warning: ${text}`);
}
