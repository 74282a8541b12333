import type { ReactNode } from 'react';
import { Gain } from '@/scores/score-columns';
import styles from '@/scores/scores.module.css';
import { countOf, formatCount, formatScore, formatShare } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { SCORE_TITLES, SCORES, type Contest, type Evaluation } from './detection-fields';
import { RULES } from './rules';

interface Measure {
  readonly title: string;
  readonly valueOf: (evaluation: Evaluation) => number | null | undefined;
  readonly format: (value: number) => string;
}

const formatRate = (rate: number): string => (rate < 100 ? rate.toFixed(1) : formatCount(rate));

function measuresOf(levels: number): Measure[] {
  const deep = levels > 2 ? `levels 2 to ${levels}` : 'level 2';
  return [
    ...SCORES.map((name): Measure => ({ title: SCORE_TITLES[name], valueOf: (all) => all[name], format: formatScore })),
    { title: 'Episode recall', valueOf: ({ episodeRecall }) => episodeRecall, format: formatScore },
    { title: 'False alarms an hour', valueOf: ({ falseAlarmsPerHour }) => falseAlarmsPerHour, format: formatRate },
    { title: 'Look-alikes flagged', valueOf: ({ lookAlikesFlagged }) => lookAlikesFlagged, format: formatShare },
    ...SCORES.map((name): Measure => ({
      title: `${SCORE_TITLES[name]}, ${deep}`,
      valueOf: ({ deepLevels }) => deepLevels?.[name],
      format: formatScore,
    })),
  ];
}

interface Props {
  title: string;
  contest: Contest;
  /** The deepest level that was injected. */
  levels: number;
  simulated: boolean;
  children: ReactNode;
}

/** Every score of the model and the rules on one set of episodes. */
export function ContestPanel({ title, contest, levels, simulated, children }: Props): ReactNode {
  const { model, rules, episodes, hiddenEpisodes, oracleAucPr } = contest;
  const column = (title: string, evaluation: Evaluation, style: string): Column<Measure> => ({
    title,
    kind: 'number',
    exported: ({ valueOf }) => valueOf(evaluation),
    cell({ valueOf, format }) {
      const value = valueOf(evaluation);
      return <span className={style}>{value == null ? '–' : format(value)}</span>;
    },
  });
  const columns: Column<Measure>[] = [
    { title: 'Score', kind: 'wraps', cell: (measure) => measure.title },
    column('Model', model, styles.score),
    ...RULES.map(({ name, title }) => column(title, rules[name], styles.baseline)),
  ];
  const measures = measuresOf(levels).filter(({ valueOf }) => valueOf(model) != null);
  const gain = model.aucPr - Math.max(...RULES.map(({ name }) => rules[name].aucPr));
  return (
    <Panel
      title={title}
      controls={
        <small>
          AUC-PR over the better rule: <Gain gain={gain} />
        </small>
      }
    >
      <Table
        label={title}
        columns={columns}
        items={measures}
        keyOf={(measure) => measure.title}
        simulated={simulated}
      />
      <Note>
        {children} {countOf(episodes, 'episode')} in {countOf(model.events, 'event')}, at a prevalence of{' '}
        {formatShare(model.prevalence)}
        {hiddenEpisodes > 0 && `; ${formatCount(hiddenEpisodes)} more fell between two snapshots`}. An oracle told how
        many injected events each window holds has an AUC-PR of {formatScore(oracleAucPr)}.
      </Note>
    </Panel>
  );
}
