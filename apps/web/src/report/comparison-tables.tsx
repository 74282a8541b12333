import type { ReactNode } from 'react';
import type { Scope } from '@/experiments/scope';
import { ModelName } from '@/models/model-name';
import { groupName, type Grouping } from '@/scores/groupings';
import { estimateColumns, exportedEstimate, GainCell } from '@/scores/score-columns';
import { METRICS, metricNoun, type ComparedScore, type Metric } from '@/scores/scores';
import { Caveats } from '@/ui/badge';
import { countOf, formatBitsGain, formatEstimate, formatInterval } from '@/ui/format';
import { Ranged, Table, type Column } from '@/ui/table';
import { useNarrow } from '@/ui/use-narrow';
import { useBitsGainTitle, useContrastTitle } from './contrast-titles';
import type { GroupScores } from './group-scores';
import { GroupLink } from './grouping-choice';

interface Props {
  /** One page of `all`. */
  groups: readonly GroupScores[];
  all: readonly GroupScores[];
  by: Grouping;
  scope: Scope;
  metric: Metric;
}

export const groupHeading = (by: Grouping): string => (by === 'sector' ? 'Sector' : 'Stock');

/** The gain is of one metric, and a phone shows no other. */
export function ScoresTable({ groups, all, by, scope, metric }: Props): ReactNode {
  const metrics = useNarrow() ? [metric] : METRICS;
  const [{ model: firstModel }] = all[0].models;
  return (
    <Table
      label="Test scores"
      items={groups.flatMap(({ models }) => models)}
      allItems={() => all.flatMap(({ models }) => models)}
      keyOf={({ group, model }) => JSON.stringify([group, model])}
      simulated={({ simulated }) => simulated}
      columns={[
        {
          title: groupHeading(by),
          kind: 'wraps',
          exported: (score) => ({ [groupHeading(by)]: groupName(score, by), Horizon: all[0].horizon }),
          cell: (score) =>
            score.model === firstModel ? (
              <>
                <GroupLink group={score.group} by={by} scope={scope} />{' '}
                {by !== 'stock' && <small>{countOf(score.stocks.length, 'stock')}</small>}{' '}
                <Caveats simulated={score.simulated} />
              </>
            ) : (
              <span className="visually-hidden">{groupName(score, by)}</span>
            ),
        },
        {
          title: 'Model',
          exported: ({ model, cutShort }) => ({ Model: model, 'Cut short': cutShort }),
          cell: ({ model, cutShort }) => (
            <>
              <ModelName model={model} /> <Caveats cutShort={cutShort} />
            </>
          ),
        },
        ...metrics.flatMap((shown) => estimateColumns<ComparedScore>(shown, (score) => score, shown === metric)),
      ]}
    />
  );
}

/** Between models. Their gains over momentum stand with their scores. */
export function DifferencesTable({ groups, all, by, metric }: Props): ReactNode {
  const contrastTitle = useContrastTitle();
  const columns = all[0].contrasts.flatMap((contrast, at): Column<GroupScores>[] => {
    if (contrast.reference === 'momentum') return [];
    const title = contrastTitle(contrast);
    return [
      {
        title,
        group: `Paired difference in ${metricNoun(metric)}`,
        kind: 'number',
        cell: ({ contrasts }) => <GainCell gain={contrasts[at].difference[metric]} />,
        exported: ({ contrasts }) =>
          exportedEstimate(`${title} ${metricNoun(metric)}`, contrasts[at].difference[metric]),
      },
    ];
  });
  return <ContrastTable label="Differences between models" {...{ groups, all, by, columns }} />;
}

/** Between models that have a log loss. */
export function BitsTable({ groups, all, by }: Props): ReactNode {
  const gainTitle = useBitsGainTitle();
  const columns = all[0].contrasts.flatMap((contrast, at): Column<GroupScores>[] => {
    if (!all.some(({ contrasts }) => contrasts[at].bitsGained)) return [];
    const title = gainTitle(contrast);
    return [
      {
        title,
        group: 'Bits a tick gained',
        kind: 'number',
        cell({ contrasts }) {
          const gain = contrasts[at].bitsGained;
          if (!gain) return 'Not recorded';
          return (
            <Ranged interval={formatInterval(gain, formatBitsGain)}>{formatEstimate(gain, formatBitsGain)}</Ranged>
          );
        },
        exported({ contrasts }) {
          const gain = contrasts[at].bitsGained;
          return gain && exportedEstimate(`${title} bits`, gain);
        },
      },
    ];
  });
  return <ContrastTable label="Bits gained between models" {...{ groups, all, by, columns }} />;
}

/** A row for each group, and a column for each contrast. */
function ContrastTable(
  props: Pick<Props, 'groups' | 'all' | 'by'> & { label: string; columns: Column<GroupScores>[] },
): ReactNode {
  const { label, groups, all, by, columns } = props;
  if (columns.length === 0) return null;
  return (
    <Table
      label={label}
      items={groups}
      allItems={() => all}
      keyOf={({ group }) => JSON.stringify(group)}
      simulated={({ simulated }) => simulated}
      columns={[{ title: groupHeading(by), kind: 'wraps', cell: (group) => groupName(group, by) }, ...columns]}
    />
  );
}
