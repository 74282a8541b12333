import { IS_QUICK } from '../support/quick.js';
import { median, whole } from '../support/report.js';

const ROUNDS = IS_QUICK ? 1 : 5;
export const SECONDS_EACH = IS_QUICK ? 0.3 : 1.5;

/** The median of each contender's figures. They take turns, so that all meet the same load. */
export async function inTurns<Name extends string>(
  contenders: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const all = Object.entries<(round: number) => Promise<number>>(contenders);
  const figures = all.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, [, measure]] of all.entries()) figures[at].push(await measure(round));
  }
  return Object.fromEntries(all.map(([name], at) => [name, median(figures[at])])) as Record<Name, number>;
}

export interface Comparison {
  readonly work: string;
  readonly against: string;
  /** Both are a second's work, unless `areSeconds`. */
  readonly ours: number;
  readonly theirs: number;
  readonly areSeconds?: boolean;
  /** Missing it fails the benchmark. */
  readonly mustReach?: number;
  readonly goal?: number;
}

function rowOf(...cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}

export function printTable(rows: readonly string[]): void {
  console.log(`Labelled ticks a second unless a row says otherwise, on one thread, as the median of ${ROUNDS}.\n`);
  console.log(rowOf('Work', 'Against', 'lobscope', 'The other', 'Ratio', 'Must reach', 'Goal'));
  console.log([rowOf('---', '---', '---:', '---:', '---:', '---', '---'), ...rows].join('\n'));
}

export function comparisonRow({ work, against, ours, theirs, areSeconds, mustReach, goal }: Comparison): string {
  const ratio = areSeconds ? theirs / ours : ours / theirs;
  const figure = (value: number): string => (areSeconds ? `${value.toFixed(1)} s` : whole(value));
  const verdict = (target: number | undefined, miss: string): string =>
    target === undefined ? '' : `${target}x: ${ratio >= target ? 'met' : miss}`;
  const times = `${ratio.toFixed(ratio < 10 ? 2 : 0)}x`;
  if (mustReach !== undefined && !(ratio >= mustReach)) process.exitCode = 1;
  return rowOf(
    work,
    against,
    figure(ours),
    figure(theirs),
    times,
    verdict(mustReach, 'MISSED'),
    verdict(goal, 'missed'),
  );
}

export function unmeasuredRow(work: string, reason: string): string {
  return rowOf(work, reason, '', '', '', '', '');
}
