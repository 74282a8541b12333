import { exportedEstimate } from '@/scores/score-columns';
import {
  formatBits,
  formatBitsGain,
  formatEstimate,
  formatGain,
  formatInterval,
  formatScore,
  type Estimate,
} from '@/ui/format';
import { Ranged, type Column } from '@/ui/table';

const MEASURES = [
  { measure: 'bits', title: 'Bits a tick', formats: { Total: formatBits, Gain: formatBitsGain } },
  { measure: 'f1', title: 'F1', formats: { Total: formatScore, Gain: formatGain } },
] as const;

/** A step's figures, or its gains, with their intervals. */
export function measureColumns<Item>(
  group: 'Total' | 'Gain',
  figuresOf: (item: Item) => Record<'bits' | 'f1', Estimate> | undefined,
): Column<Item>[] {
  return MEASURES.map(({ measure, title, formats: { [group]: format } }) => ({
    title,
    group,
    kind: 'number',
    cell(item) {
      const figure = figuresOf(item)?.[measure];
      return figure ? <Ranged interval={formatInterval(figure, format)}>{formatEstimate(figure, format)}</Ranged> : '–';
    },
    exported(item) {
      const figure = figuresOf(item)?.[measure];
      return figure && exportedEstimate(`${group} ${title}`, figure);
    },
  }));
}
