import { list } from '@lobscope/ml/comparison/wording';
import type { Part } from '@lobscope/ml/study/parts';
import { taskOf, type ComparedRun } from './compared-runs.js';
import type { SampleDifference } from './comparison-types.js';
import { showValue } from './series-names.js';

const MOST_VALUES = 4;
const MOST_NAMES = 3;

/** Its value for one series' runs on one stock and horizon. Undefined where they have none, like an applied model's training days. */
type ValueOf = (runs: readonly ComparedRun[]) => string | undefined;
type Aspect = readonly [subject: string, valueOf: ValueOf, scope?: 'series'];

const figure = (count: number | undefined): string | undefined => count?.toLocaleString('en-US');

function setting(subject: string, name: string, unset?: string): Aspect {
  return [subject, ([{ variant }]) => showValue(variant[name] ?? unset), 'series'];
}

function days(subject: string, part: Part): Aspect {
  return [
    subject,
    ([{ samples }]) => samples.parts[part] && `${samples.parts[part].firstDay} to ${samples.parts[part].lastDay}`,
  ];
}

const DATA: Aspect[] = [
  ['Data fingerprint', ([{ samples }]) => samples.fingerprint?.slice(0, 12)],
  days('Test days', 'test'),
  days('Validation days', 'validation'),
  days('Training days', 'train'),
];

const PRICE: Aspect[] = [
  setting('Label', 'label'),
  ...DATA,
  ['Test samples', ([{ samples }]) => figure(samples.parts.test?.samples)],
  ['Test samples dropped for lack of a queue', ([{ samples }]) => figure(samples.parts.test?.droppedSamples)],
  ['Test labels (down / flat / up)', ([{ samples }]) => samples.parts.test?.classCounts?.map(figure).join(' / ')],
  ['Validation samples', ([{ samples }]) => figure(samples.parts.validation?.samples)],
  ['Training samples', ([{ samples }]) => figure(samples.parts.train?.samples)],
];

/** Test episodes follow from these settings and the seed. */
const SPOOFING: Aspect[] = [
  ...DATA,
  setting('Injection', 'injection'),
  setting('Manipulations', 'manipulations'),
  setting('Injected levels', 'injectedLevels', 'the first five'),
  setting('Book levels', 'levels'),
  setting('Test prevalence', 'prevalence'),
  setting('Test episodes', 'testEpisodes'),
  setting('Look-alikes', 'lookAlikes'),
  ['Seeds, which decide the episodes', (runs) => showValue(runs.map(({ seed }) => seed).sort((a, b) => a - b))],
];

interface NamedSeries {
  readonly name: string;
  readonly runs: readonly ComparedRun[];
}

function describe(byValue: Map<string | undefined, NamedSeries[]>): string {
  const values = [...byValue].map(
    ([value, some]) =>
      `${value} (${list(
        some.map(({ name }) => name),
        MOST_NAMES,
      )})`,
  );
  const rest = values.length > MOST_VALUES ? [`${values.length - MOST_VALUES} more`] : [];
  return [...values.slice(0, MOST_VALUES), ...rest].join('; ');
}

/** Settings are compared between whole series, and the rest on each stock and horizon that several of them have. */
export function findSampleDifferences(study: string, series: readonly NamedSeries[]): SampleDifference[] {
  const parts = series.flatMap(({ name, runs }) =>
    [...Map.groupBy(runs, taskOf).values()].map((some) => ({ name, runs: some })),
  );
  const tasks = [...Map.groupBy(parts, ({ runs }) => taskOf(runs[0])).values()].filter((some) => some.length > 1);
  return (study === 'spoofing' ? SPOOFING : PRICE).flatMap(([subject, valueOf, scope]) => {
    const unlike = (scope ? [series] : tasks).flatMap((some) => {
      const byValue = Map.groupBy(some, ({ runs }) => valueOf(runs));
      byValue.delete(undefined);
      return byValue.size > 1 ? { run: some[0].runs[0], byValue } : [];
    });
    if (unlike.length === 0) return [];
    const [{ run, byValue }] = unlike;
    if (scope) return { subject, stocks: [], text: `${describe(byValue)}.` };
    const where = run.horizon === null ? run.stock : `${run.stock} at k = ${run.horizon}`;
    const stocks = [...new Set(unlike.map((each) => each.run.stock))];
    return { subject, stocks, text: `On ${where}: ${describe(byValue)}.` };
  });
}
