import { cpuSeconds } from '../support/cpu.js';
import { reportTarget } from '../support/report.js';
import { INTERFACES, type Interface } from './driver.js';

export const SCALES = [1, 10] as const;

/** Time may grow this much faster than the job, and by this much more, before it counts as more than noise. */
const ALLOWANCE = { factor: 1.5, seconds: 0.5, cpuSeconds: 0.1 };

type Column = Interface | 'Direct (CPU)';
const COLUMNS: Column[] = [...INTERFACES, 'Direct (CPU)'];

export interface Feature {
  readonly name: string;
  /** The small input. */
  readonly input: string;
  /** Whether the job is the same however much is stored, as a list's first page is. */
  readonly isConstant?: boolean;
}

/** Each feature's seconds through each interface, at one scale after another. */
export class Timings {
  private readonly rows = new Map<string, { feature: Feature; seconds: Map<Column, number[]> }>();

  async time<Result>(feature: Feature, column: Column, work: () => Result | Promise<Result>): Promise<Result> {
    const now = column === 'Direct (CPU)' ? cpuSeconds : (): number => performance.now() / 1000;
    const start = now();
    const result = await work();
    const taken = now() - start;
    const row = this.rows.get(feature.name) ?? { feature, seconds: new Map<Column, number[]>() };
    this.rows.set(feature.name, row);
    row.seconds.set(column, [...(row.seconds.get(column) ?? []), taken]);
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${feature.name}, ${column}: ${taken.toFixed(2)} s\r`);
    return result;
  }

  print(): void {
    if (process.stderr.isTTY) process.stderr.write('\x1b[K');
    const growth = SCALES[1] / SCALES[0];
    const tooSteep: string[] = [];
    console.log(`Seconds on the small input, on one ${growth} times as large, and the growth.\n`);
    console.log(`| Feature | Small input | ${COLUMNS.join(' | ')} |\n| --- | --- |${' ---: |'.repeat(COLUMNS.length)}`);
    for (const { feature, seconds } of this.rows.values()) {
      const cells = COLUMNS.map((column) => {
        const [small, large] = seconds.get(column) ?? [];
        if (large === undefined) return '';
        const slack = column === 'Direct (CPU)' ? ALLOWANCE.cpuSeconds : ALLOWANCE.seconds;
        const most = ALLOWANCE.factor * (feature.isConstant ? 1 : growth) * small + slack;
        if (large > most) tooSteep.push(`${feature.name} (${column})`);
        return `${small.toFixed(2)}, ${large.toFixed(2)} (${(large / small).toFixed(1)}x)`;
      });
      console.log(`| ${feature.name} | ${feature.input} | ${cells.join(' | ')} |`);
    }
    reportTarget(
      `\nGrowing over ${ALLOWANCE.factor} times as fast as its job, plus ${ALLOWANCE.seconds} s (${ALLOWANCE.cpuSeconds} s of CPU): ${tooSteep.join(', ') || 'nothing'}`,
      'nothing',
      tooSteep.length === 0,
    );
  }
}
