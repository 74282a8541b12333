import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { scopeValues, type Scope } from '@/experiments/scope';
import { IntervalPlot } from '@/plots/interval-plot';
import { intervalCaption } from '@/plots/panes';
import { GroupLink, useGrouping } from '@/report/grouping-choice';
import { ReportFailure } from '@/report/report-notes';
import { useReport, type ReportSource } from '@/report/use-report';
import { groupName, sortGroups } from '@/scores/groupings';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Select } from '@/ui/select';
import { Table, type Column } from '@/ui/table';
import { pushUrlValues, useUrlChoice } from '@/ui/url-state';
import { CurveBreakdownQuery, type Curve, type Gain } from './curve-query';
import { gainPanes, gainTitle } from './gain-panes';
import { measureColumns } from './measure-columns';

const GROUPS_PER_PAGE = 20;

const STOCKS_COLUMN: Column<{ curve: Curve }> = {
  title: 'Stocks',
  kind: 'number',
  cell: ({ curve }) => curve.stocks.length,
};

interface Props {
  source: ReportSource;
  scope: Scope;
  horizon: number | undefined;
}

/** One step's gain in each sector or stock that has the step. */
export function BreakdownPanel({ source, scope, horizon }: Props): ReactNode {
  const [wanted, groupingControl] = useGrouping(scope);
  const variables = { id: source.experiment.id, horizon, by: wanted, stocks: scope.symbols };
  const { report, asked, error, refetch } = useReport(CurveBreakdownQuery, variables, source);
  const { by } = asked;
  const curves = report?.transparencyCurves ?? [];
  const titles = [...new Set(curves.flatMap(({ gains }) => gains.map(gainTitle)))];
  const [title, setTitle] = useUrlChoice('step', titles);
  const all = sortGroups(curves).flatMap((curve) =>
    curve.gains.filter((gain) => gainTitle(gain) === title).map((gain) => ({ curve, gain })),
  );
  const [rows, pager] = usePage('groups', all, GROUPS_PER_PAGE);
  if (all.length === 0 || scope.stocks.length === 1) return null;

  const simulated = rows.some(({ curve }) => curve.simulated);
  const isMixed = simulated && rows.some(({ curve }) => !curve.simulated);
  const panes = gainPanes(
    rows.map(({ curve, gain }) => ({
      label: groupName(curve, by) + (isMixed && curve.simulated ? ' ‡' : ''),
      onOpen: () => pushUrlValues(scopeValues(by, curve.group)),
      gain,
    })),
  );
  const columns: Column<{ curve: Curve; gain: Gain }>[] = [
    {
      title: by === 'sector' ? 'Sector' : 'Stock',
      cell: ({ curve }) => <GroupLink group={curve.group} by={by} scope={scope} />,
    },
    ...(by === 'stock' ? [] : [STOCKS_COLUMN]),
    ...measureColumns('Gain', ({ gain }: { gain: Gain }) => gain),
  ];
  const label = `${title}, by ${by}`;
  const caption = `${title}, k = ${rows[0].curve.horizon}. ${intervalCaption(panes)}${isMixed ? '. ‡ Simulated' : ''}`;
  const controls = (
    <>
      <Select label="Step" choices={titles} value={title} onChange={setTitle} />
      {groupingControl}
    </>
  );
  return (
    <Panel title="Comparison" controls={controls}>
      <ReportFailure error={error} refetch={refetch} />
      <Figure {...{ label, caption, simulated }}>
        <IntervalPlot label={`${label}. The table below has its figures.`} panes={panes} sharesRows />
      </Figure>
      {pager}
      <Table
        {...{ label, columns }}
        items={rows}
        allItems={() => all}
        keyOf={({ curve }) => curve.stocks[0]}
        simulated={({ curve }) => curve.simulated}
      />
    </Panel>
  );
}
