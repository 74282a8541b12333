import { exportedEstimate } from '@/scores/score-columns';
import { Badge } from '@/ui/badge';
import { formatCount, formatEstimate, formatGain, formatInterval, formatScore, type Estimate } from '@/ui/format';
import { Ranged, type Column } from '@/ui/table';
import { inMillibits, nameOf, type Kind } from './effect-looks';
import type { Effect } from './queries';

const LEAST_SHOWN_Q = 0.001;

/** It shows millibits, and exports bits. */
export function millibitsColumn<Item>(title: string, bitsOf: (item: Item) => Estimate): Column<Item> {
  return {
    title,
    kind: 'number',
    exported: (item) => exportedEstimate(title.replace('millibits', 'bits').replace('Millibits', 'Bits'), bitsOf(item)),
    cell(item) {
      const millibits = inMillibits(bitsOf(item));
      return <Ranged interval={formatInterval(millibits, formatGain)}>{formatEstimate(millibits, formatGain)}</Ranged>;
    },
  };
}

const FIGURES: Column<Effect>[] = [
  millibitsColumn('Rise (millibits a sample)', ({ rise }) => rise),
  {
    title: 'Activity',
    kind: 'number',
    exported: ({ share, appearances }) => ({ Activity: share, Appearances: appearances }),
    cell: ({ share, appearances }) => (
      <Ranged interval={`${formatCount(appearances)} appearances`}>{(100 * share).toFixed(2)}%</Ranged>
    ),
  },
  {
    title: 'Millibits an appearance',
    kind: 'number',
    exported: ({ bitsPerAppearance }) => ({ 'Bits an appearance': bitsPerAppearance }),
    cell: ({ bitsPerAppearance }) => (bitsPerAppearance === null ? 'n/a' : formatGain(1000 * bitsPerAppearance)),
  },
  {
    title: 'q-value',
    kind: 'number',
    exported: ({ pValue, qValue }) => ({ 'p-value': pValue, 'q-value': qValue }),
    cell: ({ qValue }) =>
      qValue === null ? 'n/a' : qValue < LEAST_SHOWN_Q ? `< ${LEAST_SHOWN_Q}` : formatScore(qValue),
  },
  {
    title: 'Flagged',
    exported: ({ flagged }) => flagged,
    cell: ({ flagged, qValue }) =>
      flagged ? <Badge tone="accent">Flagged</Badge> : qValue === null ? 'Not tested' : 'No',
  },
];

export function effectColumns(kind: Kind, simulated: boolean): Column<Effect>[] {
  const name: Column<Effect> = { title: kind, kind: 'wraps', cell: (effect) => nameOf(kind, effect) };
  const rank: Column<Effect> = { title: 'Rank', kind: 'number', cell: ({ rank }) => rank };
  const numbers: Column<Effect> = {
    title: 'Brokers seen',
    kind: 'number',
    exported: ({ brokers }) => brokers.join(' '),
    cell: ({ brokers }) => formatCount(brokers.length),
  };
  const truth: Column<Effect> = {
    title: 'Simulator’s truth',
    exported: ({ trulyInformed }) => ({ 'Truly informed': trulyInformed }),
    cell: ({ trulyInformed }) =>
      kind === 'Broker' ? (trulyInformed ? 'Informed' : 'Not informed') : `${trulyInformed} informed`,
  };
  return [
    name,
    ...(kind === 'Group' ? [] : [rank]),
    ...(kind === 'Broker' ? [] : [numbers]),
    ...FIGURES,
    ...(simulated ? [truth] : []),
  ];
}
