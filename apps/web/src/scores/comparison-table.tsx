import type { ReactNode } from 'react';
import { ModelName } from '@/models/model-name';
import { Caveats } from '@/ui/badge';
import { countOf } from '@/ui/format';
import { Table } from '@/ui/table';
import { useNarrow } from '@/ui/use-narrow';
import { groupName, type Grouping } from './groupings';
import { estimateColumns } from './score-columns';
import { METRICS, type ComparedScore, type Metric } from './scores';

interface Props {
  scores: readonly ComparedScore[];
  by: Grouping;
  /** The metric whose gain over momentum is shown. A phone shows no other. */
  metric: Metric;
}

export function ComparisonTable({ scores, by, metric }: Props): ReactNode {
  const metrics = useNarrow() ? [metric] : METRICS;
  return (
    <Table
      label="Test scores"
      items={scores}
      keyOf={({ group, model }) => JSON.stringify([group, model])}
      columns={[
        {
          title: by === 'sector' ? 'Sector' : 'Stock',
          kind: 'wraps',
          cell: (score) => (
            <>
              {groupName(score, by)} {by !== 'stock' && <small>{countOf(score.stocks.length, 'stock')}</small>}{' '}
              <Caveats simulated={score.simulated} cutShort={score.cutShort} />
            </>
          ),
        },
        { title: 'Model', kind: 'wraps', cell: ({ model }) => <ModelName model={model} /> },
        ...metrics.flatMap((shown) => estimateColumns<ComparedScore>(shown, (score) => score, shown === metric)),
      ]}
    />
  );
}
