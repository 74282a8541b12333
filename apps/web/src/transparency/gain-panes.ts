import type { LegendEntry } from '@/charts/figure';
import type { Pane, PlotRow } from '@/plots/panes';
import { formatBitsGain } from '@/ui/format';
import type { Gain } from './curve-query';

const BOOK: LegendEntry = { title: 'The book', shape: 'dot', colour: 'var(--model-anonymous-lob)' };
const QUEUES: LegendEntry = { title: 'With the queues', shape: 'gem', colour: 'var(--model-broker-id)' };
const DELAYED: LegendEntry = { title: 'With identities delayed', shape: 'triangle', colour: 'var(--model-deeplob)' };

/** Steps of a kind look alike. */
export function kindOf(model: string): LegendEntry {
  if (/(quotes|levels)$/.test(model)) return BOOK;
  return model.startsWith('Identities after') ? DELAYED : QUEUES;
}

/** Short enough for a row of a chart. */
export const gainTitle = ({ model, reference }: Gain): string =>
  `${model} over ${reference.toLowerCase().replace('anonymous queues', 'anonymity')}`;

/** The same gains in bits and in F1. */
export function gainPanes(rows: readonly (Omit<PlotRow, 'lanes'> & { gain: Gain })[]): Pane[] {
  const rowsIn = (measure: 'bits' | 'f1'): PlotRow[] =>
    rows.map(({ gain, ...row }) => ({ ...row, lanes: [{ estimate: gain[measure], ...kindOf(gain.model) }] }));
  return [
    { axis: 'Paired gain in bits a tick', isDifference: true, format: formatBitsGain, rows: rowsIn('bits') },
    { axis: 'Paired gain in macro F1', isDifference: true, rows: rowsIn('f1') },
  ];
}
