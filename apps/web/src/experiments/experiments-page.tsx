'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import { HeadlineFields } from '@/detection/detection-fields';
import { MethodName, type Method } from '@/detection/method-name';
import { RULES } from '@/detection/rules';
import { ModelName } from '@/models/model-name';
import { routes } from '@/routes';
import { f1Columns } from '@/scores/score-columns';
import { ScoreGroupFields } from '@/scores/scores';
import { useViewer } from '@/session/viewer';
import { Caveats, StatusBadge } from '@/ui/badge';
import { formatMoment, formatScore } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { PageHeader } from '@/ui/page-header';
import { Pager } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { useUrlIndex } from '@/ui/url-state';
import { FirstSteps } from './first-steps';
import { describeRunCounts, RunCountsFields } from './run-counts';

const PAGE_SIZE = 20;

const ExperimentsQuery = graphql(
  `
    query Experiments($limit: Int!, $offset: Int!) {
      stocks(limit: 1) {
        id
      }
      experiments(limit: $limit, offset: $offset) {
        id
        name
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
    }
  `,
  [RunCountsFields, ScoreGroupFields, HeadlineFields],
);

type Experiment = ResultOf<typeof ExperimentsQuery>['experiments'][number];

const COLUMNS: Column<Experiment>[] = [
  {
    title: 'Experiment',
    kind: 'wraps',
    cell: ({ id, name, author, createdAt, simulated, scores, firstFinishedRun }) => (
      <>
        <Link href={routes.experiment(id)}>{name}</Link>{' '}
        <Caveats
          simulated={simulated}
          cutShort={firstFinishedRun?.cutShort || scores.some(({ runsCutShort }) => runsCutShort > 0)}
        />
        <br />
        <small>
          {formatMoment(createdAt)} · {author.name}
        </small>
      </>
    ),
  },
  {
    title: 'Status',
    cell: ({ status, runCounts }) => (
      <>
        <StatusBadge status={status} />
        <br />
        <small>{describeRunCounts(runCounts)}</small>
      </>
    ),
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

const WITH_F1 = [...COLUMNS, ...f1Columns<Experiment>(({ scores }) => scores[0])];

const hasF1 = ({ scores }: Experiment): boolean => scores.length > 0;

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

export function ExperimentsPage(): ReactNode {
  const { mayWork } = useViewer();
  const [page, setPage] = useUrlIndex('page');
  const query = useData(
    ExperimentsQuery,
    // One more than a page shows whether there is a next.
    { limit: PAGE_SIZE + 1, offset: page * PAGE_SIZE },
    { pollWhile: ({ experiments }) => !experiments.every(hasEnded) },
  );
  return (
    <>
      <PageHeader
        title="Experiments"
        actions={
          <>
            <Link className="button" href={routes.bin}>
              Bin
            </Link>
            {mayWork && Boolean(query.data?.experiments.length) && (
              <Link className="button primary" href={routes.launch()}>
                Launch an experiment
              </Link>
            )}
          </>
        }
      />
      <Loaded from={query}>
        {({ experiments, stocks }) =>
          experiments.length === 0 && page === 0 ? (
            <FirstSteps hasStocks={stocks.length > 0} />
          ) : (
            <Panel>
              <Table
                label="Experiments"
                columns={experiments.some(hasF1) ? WITH_F1 : COLUMNS}
                items={experiments.slice(0, PAGE_SIZE)}
                keyOf={({ id }) => id}
              />
              <Pager noun="experiments" page={page} hasNext={experiments.length > PAGE_SIZE} onChange={setPage} />
              {experiments.some(hasF1) && (
                <Note>
                  Macro F1 is the mean over the stocks that this model has finished. An experiment’s own page uses only
                  those that every model has, so the two can differ. Gain is over the momentum rule.
                </Note>
              )}
            </Panel>
          )
        }
      </Loaded>
    </>
  );
}
