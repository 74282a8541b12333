import type { ReactNode } from 'react';
import { RunLink } from '@/runs/run-link';
import { Gain } from '@/scores/score-columns';
import { Caveats } from '@/ui/badge';
import { formatCount, formatScore } from '@/ui/format';
import type { Column } from '@/ui/table';
import { FACT_COLUMNS, MODEL_COLUMN, type FactColumn } from './fact-columns';
import { Tickable } from './list-parts';
import type { RunNames, RunRow } from './run-queries';
import styles from './run-table.module.css';
import type { TableScope, TableView } from './table-view';
import { settingOf, valueText } from './value-text';

type Setting = RunNames['settings'][number];
type Score = RunNames['scores'][number];

const MISSING = <span className={styles.soft}>–</span>;

interface Context {
  readonly view: TableView;
  readonly scope: TableScope | undefined;
  readonly names: RunNames;
  /** Of the matching runs. The other study's columns would be empty. */
  readonly studies: readonly string[];
  readonly mayTick: boolean;
  /** A phone has room for two columns, so the first says which run it is and the scores come next. */
  readonly isNarrow: boolean;
}

/** The marks of simulated and cut-short runs are here, since this column cannot be hidden. */
function nameColumn({ view, scope, mayTick, isNarrow }: Context): FactColumn {
  const namesExperiment = !scope && !view.columnNames.includes('experiment');
  return {
    name: 'stock',
    title: 'Run',
    cell(run) {
      const { id, stock, model, encoder, horizon, seed, simulated, cutShort, experiment } = run;
      const details = `, ${horizon === null ? '' : `k = ${horizon}, `}seed ${seed}`;
      const content = (
        <div className={styles.name}>
          <RunLink id={id}>
            {stock}
            <span className="visually-hidden">{details}</span>
          </RunLink>{' '}
          <Caveats simulated={simulated} cutShort={cutShort} />
          {isNarrow && (
            <div className={styles.identity} aria-hidden>
              {MODEL_COLUMN.cell(run)}
              {details}
            </div>
          )}
          {namesExperiment && <small title={experiment.name}>{experiment.name}</small>}
        </div>
      );
      if (!mayTick) return content;
      return (
        <Tickable view={view} id={id} name={`${stock}, ${model ?? encoder}${details}`}>
          {content}
        </Tickable>
      );
    },
    exported: ({ id, experiment, stock, cutShort }) => ({ id, experiment: experiment.name, stock, cutShort }),
  };
}

function settingColumn({ name, title, kind }: Setting): FactColumn {
  return {
    name,
    title,
    kind: kind === 'integer' || kind === 'number' ? 'number' : undefined,
    cell({ settings }) {
      const value = settingOf(settings, name);
      return value === undefined ? MISSING : valueText(value);
    },
    exported({ settings }) {
      const value = settingOf(settings, name) as string | number | boolean | null | unknown[];
      return { [name]: Array.isArray(value) ? valueText(value) : value };
    },
  };
}

function scoreCell({ name, beside }: Score, score: number): ReactNode {
  if (name.startsWith('gain.')) return <Gain gain={score} />;
  const text = name.endsWith('.samples') ? formatCount(score) : formatScore(score);
  return <span className={beside ? styles.soft : styles.score}>{text}</span>;
}

/** A score, and beside it the same for each baseline. */
function scoreColumns(main: Score, scores: readonly Score[]): FactColumn[] {
  const baselines = scores.filter(({ beside }) => beside === main.name);
  const hasBaselines = baselines.length > 0;
  return [main, ...baselines].map((score) => ({
    name: score.name,
    title: score.beside ? score.scorerTitle.replace(/ rule$/, '') : hasBaselines ? 'Model' : main.title,
    group: hasBaselines ? main.title : undefined,
    kind: 'number',
    descendsFirst: true,
    cell: (run) => (score.name in run.scores ? scoreCell(score, run.scores[score.name] as number) : MISSING),
    exported: (run) => ({ [score.name]: run.scores[score.name] as number | undefined }),
  }));
}

export function factsIn(scope: TableScope | undefined): FactColumn[] {
  return FACT_COLUMNS.filter(({ isOfExperiment }) => !(scope && isOfExperiment));
}

export function runColumns(context: Context): Column<RunRow>[] {
  const { view, scope, names, studies } = context;
  const isChosen = ({ name }: { name: string }): boolean => view.columnNames.includes(name);
  const inStudies = (field: Setting | Score): boolean => field.studies.some((study) => studies.includes(study));
  const scores = names.scores.filter(inStudies);
  const settings = names.settings.filter((setting) => setting.name !== MODEL_COLUMN.name && inStudies(setting));
  const placeOf = ({ name }: Setting): number => view.columnNames.indexOf(name);
  const facts = [
    ...[MODEL_COLUMN].filter(isChosen),
    ...settings
      .filter(isChosen)
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map(settingColumn),
    ...factsIn(scope).filter(isChosen),
  ];
  const results = scores
    .filter((score) => !score.beside && isChosen(score))
    .flatMap((score) => scoreColumns(score, scores));
  const columns = [nameColumn(context), ...(context.isNarrow ? [...results, ...facts] : [...facts, ...results])];
  return columns.map(({ name, descendsFirst = false, isUnsortable, ...column }) => {
    const direction = view.sort?.by !== name ? undefined : view.sort.descending ? 'descending' : 'ascending';
    return isUnsortable
      ? column
      : { ...column, sorting: { direction, onToggle: () => view.toggleSort(name, descendsFirst) } };
  });
}
