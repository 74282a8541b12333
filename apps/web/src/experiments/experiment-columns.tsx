import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { HeadlineFields } from '@/detection/detection-fields';
import { MethodName, type Method } from '@/detection/method-name';
import { RULES } from '@/detection/rules';
import { ModelName } from '@/models/model-name';
import { routes } from '@/routes';
import { TagButtons, Tickable } from '@/run-table/list-parts';
import type { ListView } from '@/run-table/list-view';
import { f1Columns } from '@/scores/score-columns';
import { ScoreGroupFields } from '@/scores/scores';
import { Caveats, StatusBadge } from '@/ui/badge';
import { formatMoment, formatScore } from '@/ui/format';
import type { Column } from '@/ui/table';
import { describeRunCounts, RunCountsFields } from './run-counts';

export const ListedExperimentFields = graphql(
  `
    fragment ListedExperimentFields on Experiment {
      id
      name
      tags
      author {
        name
      }
      createdAt
      status
      simulated
      runCounts {
        ...RunCountsFields
      }
      firstFinishedRun {
        encoder
        mode
        variant
        detector
        cutShort
        detection {
          ...HeadlineFields
        }
      }
      scores(by: all) {
        ...ScoreGroupFields
      }
    }
  `,
  [RunCountsFields, ScoreGroupFields, HeadlineFields],
);

type Experiment = ResultOf<typeof ListedExperimentFields>;

const isCutShort = ({ scores, firstFinishedRun }: Experiment): boolean =>
  Boolean(firstFinishedRun?.cutShort) || scores.some(({ runsCutShort }) => runsCutShort > 0);

function nameColumn(view: ListView): Column<Experiment> {
  return {
    title: 'Experiment',
    kind: 'wraps',
    cell(experiment) {
      const { id, name, tags, author, createdAt, simulated } = experiment;
      return (
        <Tickable view={view} id={id} name={name}>
          <Link prefetch={false} href={routes.experiment(id)}>
            {name}
          </Link>{' '}
          <Caveats simulated={simulated} cutShort={isCutShort(experiment)} />
          <br />
          <small>
            {formatMoment(createdAt)} · {author.name}
          </small>{' '}
          <TagButtons tags={tags} view={view} />
        </Tickable>
      );
    },
    exported(experiment) {
      const { id, name, tags, author, createdAt } = experiment;
      return { id, name, tags: tags.join(', '), author: author.name, createdAt, cutShort: isCutShort(experiment) };
    },
  };
}

const RESULT_COLUMNS: Column<Experiment>[] = [
  {
    title: 'Status',
    cell: ({ status, runCounts }) => (
      <>
        <StatusBadge status={status} />
        <br />
        <small>{describeRunCounts(runCounts)}</small>
      </>
    ),
    exported: ({ status, runCounts }) => ({ status, runs: runCounts.total, finishedRuns: runCounts.finished }),
  },
  {
    title: 'First result',
    cell: ({ scores: [first, ...others], firstFinishedRun }) =>
      !first ? (
        <FirstDetection run={firstFinishedRun} />
      ) : (
        <>
          <ModelName model={first.model} />{' '}
          <small>
            k = {first.horizon}
            {others.length > 0 && `, and ${others.length} more`}
          </small>
        </>
      ),
  },
];

const F1_COLUMNS = f1Columns<Experiment>(({ scores }) => scores[0]);

export function experimentColumns(view: ListView, withF1: boolean): Column<Experiment>[] {
  return [nameColumn(view), ...RESULT_COLUMNS, ...(withF1 ? F1_COLUMNS : [])];
}

function FirstDetection({ run }: { run: Experiment['firstFinishedRun'] }): ReactNode {
  if (!run?.detection) return null;
  const { test, unseen } = run.detection;
  const rules = RULES.map(({ name }) => formatScore(test.rules[name].aucPr)).join(' and ');
  return (
    <>
      <MethodName method={run as Method} />
      <br />
      <small>
        AUC-PR {formatScore(test.model.aucPr)}, rules {rules}
        {unseen && `, unseen ${formatScore(unseen.model.aucPr)}`}
      </small>
    </>
  );
}
