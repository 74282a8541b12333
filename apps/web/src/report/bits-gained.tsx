import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { useModelLook } from '@/models/model-look';
import { useModelTitle } from '@/models/model-titles';
import { IntervalPlot } from '@/plots/interval-plot';
import type { Pane } from '@/plots/panes';
import { groupName, type Grouping } from '@/scores/groupings';
import { exportedEstimate } from '@/scores/score-columns';
import { formatBitsGain, formatEstimate, formatInterval } from '@/ui/format';
import { Ranged, Table, type Column } from '@/ui/table';
import { groupHeading } from './comparison-tables';
import { groupScores, type Figures, type GroupScores } from './group-scores';
import { captionOf, placeOf } from './price-figures';
import type { Contrast } from './report-query';

/** Not with a minus sign, since it is the reference's loss that the model's is taken from. */
function useGainTitle(): (contrast: Contrast) => string {
  const titleOf = useModelTitle();
  return ({ model, reference }) => `${titleOf(model)} over ${titleOf(reference)}`;
}

/** For one group, where two of its models have a log loss. */
export function BitsFigure({ figures, by }: { figures: Figures; by: Grouping }): ReactNode {
  const [lookOf, gainTitle] = [useModelLook(), useGainTitle()];
  const group = groupScores(figures).at(0);
  const rows = (group?.contrasts ?? []).flatMap((contrast) =>
    contrast.bitsGained
      ? { label: gainTitle(contrast), lanes: [{ estimate: contrast.bitsGained, ...lookOf(contrast.model) }] }
      : [],
  );
  if (!group || rows.length === 0) return null;
  const panes: Pane[] = [
    { axis: 'Fall in test log loss, in bits a tick', isDifference: true, format: formatBitsGain, rows },
  ];
  const place = placeOf(group, by);
  const label = `Bits a tick gained, ${place}`;
  return (
    <Figure label={label} caption={`${place}, ${captionOf(panes, [group])}`} simulated={group.simulated}>
      <IntervalPlot label={`${label}. A table under Comparison has its figures.`} panes={panes} />
    </Figure>
  );
}

interface TableProps {
  /** One page of `all`. */
  groups: readonly GroupScores[];
  all: readonly GroupScores[];
  by: Grouping;
}

export function BitsTable({ groups, all, by }: TableProps): ReactNode {
  const gainTitle = useGainTitle();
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
  if (columns.length === 0) return null;
  return (
    <Table
      label="Bits gained between models"
      items={groups}
      allItems={() => all}
      keyOf={({ group }) => JSON.stringify(group)}
      simulated={({ simulated }) => simulated}
      columns={[{ title: groupHeading(by), kind: 'wraps', cell: (group) => groupName(group, by) }, ...columns]}
    />
  );
}
