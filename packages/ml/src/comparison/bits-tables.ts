import {
  bitsGainTitle,
  IDENTITY_PAIR,
  meanBitsGained,
  meanDifferences,
  meanLogLoss,
  pairsOf,
  QUEUE_PAIR,
  titleOf,
} from './contrasts.js';
import type { HorizonResult, Results } from './results.js';
import { toEstimate, type Sampled } from './sampled.js';
import { stockRows } from './score-tables.js';
import { column, estimateCell, percentCell, type Cell, type TableContent } from './table.js';
import { formatBits, formatBitsGain } from './wording.js';

const bitsCell = (figure: Sampled | undefined, format: (bits: number) => string): Cell =>
  estimateCell(toEstimate(figure ?? { value: NaN }), format);

/** None, where no model has a log loss. */
export function bitsTables(results: Results, { horizon, stocks }: HorizonResult): TableContent[] {
  const models = results.models.filter((model) => stocks.some(({ logLossBits }) => logLossBits?.[model]));
  if (models.length === 0) return [];
  const pairs = pairsOf(results).filter(({ model, reference }) => models.includes(model) && models.includes(reference));
  return [
    {
      id: `bits-k${horizon}`,
      title: `Log loss by stock, in bits a tick, k = ${horizon}`,
      horizon,
      paperTable: null,
      labelColumns: 1,
      columns: [
        column('Stock'),
        ...models.map((model) => column(titleOf(model), 'Log loss')),
        ...pairs.map((pair) => column(bitsGainTitle(pair), 'Bits gained')),
      ],
      rows: stockRows(stocks, (some) => [
        ...models.map((model) => bitsCell(meanLogLoss(some, model), formatBits)),
        ...pairs.map((pair) => bitsCell(meanBitsGained(some, pair), formatBitsGain)),
      ]),
      note: 'On test data, before the flat offset. Less loss is better, and even odds cost 1.585. A gain is a fall in the loss.',
    },
  ];
}

const FUSION_GAINS = [
  { pair: IDENTITY_PAIR, title: 'Over its placebo: the value of identities' },
  { pair: QUEUE_PAIR, title: 'Over the anonymous book' },
];

/** None, where Fusion ran with neither of its references. */
export function fusionTables(results: Results, { horizon, stocks }: HorizonResult): TableContent[] {
  const gains = FUSION_GAINS.filter(({ pair }) => pairsOf(results).includes(pair));
  if (gains.length === 0) return [];
  return [
    {
      id: `fusion-k${horizon}`,
      title: `Fusion's gains by stock, k = ${horizon}`,
      horizon,
      paperTable: null,
      labelColumns: 1,
      columns: [column('Stock'), ...gains.flatMap(({ title }) => [column('F1', title), column('Bits a tick', title)])],
      rows: stockRows(stocks, (some) =>
        gains.flatMap(({ pair }) => [
          percentCell(meanDifferences(some, pair).f1, true),
          bitsCell(meanBitsGained(some, pair), formatBitsGain),
        ]),
      ),
      note: 'F1 is in percentage points, and bits are the fall in test log loss. The gain over the book includes what queues show with no identities.',
    },
  ];
}
