import type { Estimate } from '../../comparison/sampled.js';
import {
  column,
  estimateCell,
  formatPercent,
  numberCell,
  textCell,
  type Cell,
  type TableContent,
} from '../../comparison/table.js';
import { count, formatBits, formatBitsGain, list } from '../../comparison/wording.js';
import type { Curve } from './curves.js';
import { gainTitle } from './summary.js';

/** It has the number of stocks, since a group whose stocks have different steps has several curves. */
export function curveTitle({ by, group, stocks }: Curve): string {
  if (by === 'stock') return group!;
  const members = stocks.length > 2 ? `${count(stocks.length, 'stock')}, from ${stocks[0]}` : list(stocks);
  return `${group ?? (by === 'all' ? 'Overall' : 'No sector')} (${members})`;
}

const percent = (estimate: Estimate, isSigned = false): Cell =>
  estimateCell(estimate, (fraction) => formatPercent(fraction, isSigned));

function tablesOf(curves: readonly Curve[]): TableContent[] {
  const [{ by, horizon }] = curves;
  const [suffix, place] = by === 'all' ? ['', ''] : [`-by-${by}`, `, by ${by}`];
  const shared = { horizon, paperTable: null, labelColumns: 2 };
  const labels = [column(by === 'stock' ? 'Stock' : 'Stocks'), column('Step')];
  return [
    {
      id: `transparency${suffix}-k${horizon}`,
      title: `The transparency curve${place}, k = ${horizon}`,
      ...shared,
      columns: [...labels, ...['F1', 'Momentum F1', 'Bits a tick', 'Seeds'].map((title) => column(title))],
      rows: curves.flatMap((curve) =>
        curve.steps.map(({ model, f1, bits }) => [
          ...[curveTitle(curve), model].map(textCell),
          ...[percent(f1), percent(curve.momentumF1), estimateCell(bits, formatBits), numberCell(curve.seeds)],
        ]),
      ),
      note: "On the same test samples. F1 is a macro average, in percent. Bits are the fall in log loss from that of the training data's class shares.",
    },
    {
      id: `transparency-gains${suffix}-k${horizon}`,
      title: `What each step adds${place}, k = ${horizon}`,
      ...shared,
      columns: [...labels, column('F1'), column('Bits a tick')],
      rows: curves.flatMap((curve) =>
        curve.gains.map((gain) => [
          ...[curveTitle(curve), gainTitle(gain)].map(textCell),
          ...[percent(gain.f1, true), estimateCell(gain.bits, formatBitsGain)],
        ]),
      ),
      note: 'Paired differences, with F1 in percentage points. Where an interval includes zero, the data do not tell the two steps apart.',
    },
  ];
}

/** For each horizon: overall, by sector and by stock. */
export function curveTables(curves: readonly Curve[]): TableContent[] {
  return [...Map.groupBy(curves, ({ horizon }) => horizon).values()]
    .flatMap((some) => [...Map.groupBy(some, ({ by }) => by).values()].reverse())
    .flatMap(tablesOf)
    .filter(({ rows }) => rows.length > 0);
}
