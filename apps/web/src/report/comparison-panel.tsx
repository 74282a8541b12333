import type { ReactNode } from 'react';
import { scopeValues, type Scope } from '@/experiments/scope';
import { BASELINES_NOTE, type Metric } from '@/scores/scores';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Select } from '@/ui/select';
import { pushUrlValues, useUrlChoice } from '@/ui/url-state';
import { BitsTable, DifferencesTable, ScoresTable } from './comparison-tables';
import { useContrastTitle } from './contrast-titles';
import { groupScores } from './group-scores';
import { useGrouping } from './grouping-choice';
import { BreakdownFigure } from './price-figures';
import { ReportFailure } from './report-notes';
import { PriceBreakdownQuery } from './report-query';
import { useReport, type ReportSource } from './use-report';

const LANES_PER_PAGE = 36;
const MOST_GROUPS_PER_PAGE = 20;

interface Props {
  source: ReportSource;
  scope: Scope;
  horizon: number | undefined;
  metric: Metric;
}

export function ComparisonPanel({ source, scope, horizon, metric }: Props): ReactNode {
  const contrastTitle = useContrastTitle();
  const [wanted, groupingControl] = useGrouping(scope);
  const variables = { id: source.experiment.id, horizon, by: wanted, stocks: scope.symbols };
  const { report, asked, error, refetch } = useReport(PriceBreakdownQuery, variables, source);
  const all = report ? groupScores(report) : [];
  const { models = [], contrasts = [] } = all.at(0) ?? {};
  const perPage = Math.min(MOST_GROUPS_PER_PAGE, Math.ceil(LANES_PER_PAGE / Math.max(1, models.length)));
  const [groups, pager] = usePage('groups', all, perPage);
  const pairs = contrasts.map(({ model, reference }) => `${model}.${reference}`);
  const [pair, setPair] = useUrlChoice('contrast', pairs);
  if (all.length === 0) return null;

  const { by } = asked;
  const shown = { groups, all, by, scope, metric };
  return (
    <Panel
      title="Comparison"
      controls={
        <>
          {all.length > 1 && (
            <Select
              label="Contrast"
              choices={pairs}
              titleOf={(each) => contrastTitle(contrasts[pairs.indexOf(each)])}
              value={pair}
              onChange={setPair}
            />
          )}
          {groupingControl}
        </>
      }
    >
      <ReportFailure error={error} refetch={refetch} />
      {all.length > 1 && (
        <BreakdownFigure
          {...{ groups, by, metric }}
          contrast={pairs.indexOf(pair)}
          onOpen={(group) => pushUrlValues(scopeValues(by, group))}
        />
      )}
      {pager}
      <ScoresTable {...shown} />
      {models.length > 1 && <DifferencesTable {...shown} />}
      <BitsTable {...shown} />
      <Note>
        Macro averages over down, flat and up, at k = {all[0].horizon}, with 95% intervals where there is enough data. A
        stock’s seeds are pooled{by !== 'stock' && ', and each stock counts equally'}. Gain is over momentum. Where a
        difference’s interval includes zero, the data do not tell the two apart. {BASELINES_NOTE}{' '}
        {contrasts.some(({ reference }) => reference === 'broker-placebo') &&
          'The placebo reads the same queues with meaningless identities, so a gain over it is due to identity.'}{' '}
        {contrasts.some(({ reference }) => reference === 'fusion-placebo') &&
          'Fusion placebo reads the same book and queues with identities dealt at random, so Fusion’s gain over it is the value of identities.'}
      </Note>
    </Panel>
  );
}
