import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { IntervalPlot } from '@/plots/interval-plot';
import { intervalCaption } from '@/plots/panes';
import { formatCount } from '@/ui/format';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table } from '@/ui/table';
import { effectColumns } from './effect-columns';
import { inMillibits, legendOf, lookOf, nameOf, type Kind } from './effect-looks';
import type { Effect } from './queries';

const PAGE_SIZE = 15;

interface Props {
  kind: Kind;
  effects: readonly Effect[];
  /** It may be more than were loaded. */
  total: number;
  simulated: boolean;
}

/** One page of a ranking, as a chart and a table. */
export function EffectsPanel({ kind, effects, total, simulated }: Props): ReactNode {
  const noun = `${kind.toLowerCase()}s`;
  const [shown, pager] = usePage(noun, effects, PAGE_SIZE);
  if (effects.length === 0) return null;
  const pane = {
    axis: 'Rise in log loss (millibits a sample)',
    isDifference: true,
    rows: shown.map((effect) => ({
      label: nameOf(kind, effect),
      lanes: [{ ...lookOf(effect), estimate: inMillibits(effect.rise) }],
    })),
  };
  const label = `Rise in log loss when ${noun} are masked`;
  return (
    <Panel title={`${kind}s`} controls={pager}>
      <Figure label={label} caption={intervalCaption([pane])} legend={legendOf(shown)} simulated={simulated}>
        <IntervalPlot label={label} panes={[pane]} />
      </Figure>
      <Table
        label={`Masked ${noun}`}
        columns={effectColumns(kind, simulated)}
        items={shown}
        allItems={() => effects}
        keyOf={({ rank }) => String(rank)}
        simulated={simulated}
      />
      {total > effects.length && (
        <Note>
          These are the first {formatCount(effects.length)} of {formatCount(total)}. The download above has them all.
        </Note>
      )}
    </Panel>
  );
}
