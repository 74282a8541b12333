import { average } from '@lobscope/market/arithmetic';
import { reportTarget, whole } from '../support/report.js';
import { MIX, type Answer } from './clients.js';

const TARGET_MS = 200;
/** Caches fill in the first quarter, so the last is held to the second. */
const FLAT_GROWTH = 0.1;

export interface MemorySample {
  readonly atMs: number;
  readonly megabytes: number;
}

function percentile(answers: readonly Answer[], share: number): number {
  const sorted = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

function row(title: string, answers: readonly Answer[], ...more: string[]): void {
  const figures = [answers.length, ...[0.5, 0.95, 1].map((share) => percentile(answers, share))].map(whole);
  console.log(`| ${[title, ...figures, ...more].join(' | ')} |`);
}

export function printFigures(
  answers: readonly Answer[],
  memory: readonly MemorySample[],
  { startMs, minutes }: { startMs: number; minutes: number },
): void {
  console.log('\n| Query | Requests | p50, ms | p95, ms | Worst, ms |\n| --- | --- | --- | --- | --- |');
  for (const kind of Object.keys(MIX))
    row(
      kind,
      answers.filter((answer) => answer.kind === kind),
    );
  row('all', answers);

  const quarterOf = (atMs: number): number => Math.min(3, Math.floor((atMs - startMs) / (minutes * 15_000)));
  console.log("\n| Quarter | Requests | p50, ms | p95, ms | Worst, ms | Server's memory, mean and most, MB |");
  console.log('| --- | --- | --- | --- | --- | --- |');
  const means = [0, 1, 2, 3].map((quarter) => {
    const sizes = memory.filter(({ atMs }) => quarterOf(atMs) === quarter).map(({ megabytes }) => megabytes);
    const within = answers.filter(({ askedAtMs }) => quarterOf(askedAtMs) === quarter);
    row(String(quarter + 1), within, `${whole(average(sizes))}, ${whole(Math.max(...sizes))}`);
    return average(sizes);
  });

  const [p95, growth] = [percentile(answers, 0.95), means[3] / means[1] - 1];
  console.log();
  reportTarget(`95th percentile: ${whole(p95)} ms`, `under ${TARGET_MS} ms`, p95 < TARGET_MS);
  reportTarget(
    `Memory, last quarter over second: ${(100 * growth).toFixed(1)}%`,
    `under ${100 * FLAT_GROWTH}%`,
    growth < FLAT_GROWTH,
  );
}
