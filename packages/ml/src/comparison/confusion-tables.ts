import { DOWN, FLAT, UP } from '../price/data/labels.js';
import { titleOf } from './contrasts.js';
import type { HorizonResult } from './results.js';
import { mean, ratio, sum, type Sampled } from './sampled.js';
import { column, numberCell, percentCell, textCell, type TableContent } from './table.js';

/** The paper's order. */
const CLASSES = [
  { index: UP, title: 'Up' },
  { index: FLAT, title: 'Flat' },
  { index: DOWN, title: 'Down' },
];
const PAPER_TABLE_OF_MODEL: Record<string, number> = { 'anonymous-lob': 3, 'broker-id': 4 };

/** The chance of the actual class, given the prediction. */
function posterior(confusion: Sampled[][], actual: number, predicted: number): Sampled {
  return ratio(confusion[actual][predicted], sum(confusion.map((row) => row[predicted])));
}

export function confusionTable({ horizon, pooled }: HorizonResult, predictor: string): TableContent {
  const confusion = pooled[predictor];
  return {
    id: `confusion-${predictor}-k${horizon}`,
    title: `Pooled confusion matrix of ${titleOf(predictor)}, k = ${horizon}`,
    horizon,
    paperTable: PAPER_TABLE_OF_MODEL[predictor] ?? null,
    labelColumns: 1,
    columns: [
      column('Actual'),
      ...CLASSES.flatMap(({ title }) =>
        ['Count', 'Posterior'].map((part) => column(part, `Predicted ${title.toLowerCase()}`)),
      ),
    ],
    rows: CLASSES.map((actual) => [
      textCell(actual.title),
      ...CLASSES.flatMap(({ index }) => [
        numberCell(confusion[actual.index][index].value),
        percentCell(posterior(confusion, actual.index, index)),
      ]),
    ]),
    note: 'Summed over stocks and seeds. The posterior is the chance of the actual class given the prediction, in percent.',
  };
}

export function decisionTable({ horizon, pooled }: HorizonResult): TableContent {
  const rows = Object.entries(pooled).map(([predictor, confusion]) => {
    const correct = [UP, DOWN].map((actual) => posterior(confusion, actual, actual));
    const incorrect = [UP, DOWN].map((actual) => posterior(confusion, actual, UP - actual));
    const figures = [correct, incorrect].flatMap((both) => [...both, mean(both)]);
    return [textCell(titleOf(predictor)), ...figures.map((figure) => percentCell(figure))];
  });
  return {
    id: `decisions-k${horizon}`,
    title: `Trade decisions, k = ${horizon}`,
    horizon,
    paperTable: 5,
    labelColumns: 1,
    rows,
    columns: [
      column('Model'),
      ...['Correct', 'Incorrect'].flatMap((group) => ['Up', 'Down', 'Average'].map((title) => column(title, group))),
    ],
    note:
      'In percent, by the actual move. Correct: the share of its predictions that came true. ' +
      'Incorrect: the share of the opposite predictions that met this move. Costs are ignored, so this is not profit.',
  };
}
