import { count, list } from '@lobscope/ml/comparison/wording';
import { createInterface } from 'node:readline/promises';
import type { DeletionPlan } from '../../stocks/deletion-types.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { FATE_FIELDS, fateLines } from './fate-lines.js';
import { inform, print, printJson } from '../terminal/print.js';

const PLAN = `query ($symbol: String!, $from: String, $to: String) {
  plan: deletionPlan(symbol: $symbol, from: $from, to: $to) {
    symbol wholeStock days firstDay lastDay ticks queues events labels blocked confirmation
    experiments { id name study days finishedRuns unfinishedRuns }
    scans { id name days unfinished alerts verdicts }
    fates { ${FATE_FIELDS} }
  }
}`;
const DELETE = `mutation ($symbol: String!, $from: String, $to: String, $confirmation: String!) {
  deleteDays(symbol: $symbol, from: $from, to: $to, confirmation: $confirmation) { days }
}`;

interface DeleteOptions {
  from?: string;
  to?: string;
  yes?: boolean;
  json?: boolean;
}

export async function deleteCommand(symbol: string, { from, to, yes, json }: DeleteOptions): Promise<void> {
  await using client = await connect();
  const { plan } = await client.request<{ plan: DeletionPlan }>(PLAN, { symbol, from, to });
  const asks = !yes && process.stdin.isTTY && process.stderr.isTTY;
  // Whoever is asked must see the plan, wherever standard output goes.
  (json || asks ? inform : print)(describePlan(plan));
  let deleted = false;
  try {
    if (plan.blocked) {
      const commands = plan.fates.flatMap(({ unfinished, id }) => (unfinished ? `\n  lobscope cancel ${id}` : []));
      throw new CommandError(
        `Unfinished work needs these days, so nothing was deleted. To stop it:${commands.join('')}`,
      );
    }
    if (!yes && !asks) throw new CommandError('Nothing was deleted. Add --yes to delete it.');
    if (asks && !(await agrees())) throw new CommandError('Nothing was deleted.');
    await client.request(DELETE, { symbol, from, to, confirmation: plan.confirmation });
    deleted = true;
  } finally {
    if (json) printJson({ ...plan, deleted });
  }
  if (!json) print(`\nDeleted ${plan.wholeStock ? plan.symbol : `${count(plan.days, 'day')} of ${plan.symbol}`}.`);
}

function describePlan(plan: DeletionPlan): string {
  const { symbol, wholeStock, days, firstDay, lastDay, fates } = plan;
  const dates = days > 1 ? `${firstDay} to ${lastDay}` : firstDay;
  const amounts = { book: plan.ticks, queue: plan.queues, 'order event': plan.events, 'labelled tick': plan.labels };
  const content = Object.entries(amounts).flatMap(([unit, amount]) => (amount > 0 ? count(amount, unit) : []));
  return [
    `To be deleted: ${wholeStock ? 'all' : 'part'} of ${symbol}, ${count(days, 'day')} (${dates}) with ${list(content)}.`,
    fates.length > 0 ? 'Used by:' : 'No experiment or scan uses them.',
    ...fateLines(fates),
  ].join('\n');
}

async function agrees(): Promise<boolean> {
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D reject the question.
  const answer = await terminal.question('\nDelete them? This cannot be undone. [y/N] ').catch(() => '');
  return /^y(es)?$/i.test(answer.trim());
}
