import { isExternal } from '../price/external/naming.js';
import {
  groupStocks,
  meanDifferences,
  meanRatios,
  meanScores,
  pairsOf,
  pairTitle,
  PAPER_PAIR,
  titleOf,
} from './contrasts.js';
import { METRICS, type ByMetric, type HorizonResult, type Metric, type Results, type StockResult } from './results.js';
import { deviation, type Sampled } from './sampled.js';
import {
  column,
  METRIC_TITLES,
  numberCell,
  percentCell,
  textCell,
  type Cell,
  type Column,
  type TableContent,
} from './table.js';

const PAPER_TABLE_OF_HORIZON: Record<number, number> = { 20: 2, 50: 6, 100: 7 };

/** Columns that give precision, recall and F1, or only F1, for some stocks. */
interface Series {
  readonly title: string;
  readonly metrics: readonly Metric[];
  of(stocks: readonly StockResult[]): ByMetric<Sampled>;
}

const scoresOf = (predictor: string): Series => ({
  title: titleOf(predictor),
  metrics: METRICS,
  of: (stocks) => meanScores(stocks, predictor),
});

interface Layout {
  /** The models that lead the tables. */
  readonly leading: readonly string[];
  /** Their scores, and then `ratios`. */
  readonly main: readonly Series[];
  /** The paper's ratio, where both of its models ran. */
  readonly ratios?: Series;
  /** The other models, and the baselines. */
  readonly controls: readonly Series[];
}

/** Where both of the paper's models ran, they lead with Fusion and the external ones. Otherwise all the models do. */
function layoutOf({ models, baselines }: Results): Layout {
  const { model, reference } = PAPER_PAIR;
  if (!models.includes(model) || !models.includes(reference)) {
    return { leading: models, main: models.map(scoresOf), controls: baselines.map(scoresOf) };
  }
  const ratios: Series = {
    title: `${titleOf(model)} / ${titleOf(reference)}`,
    metrics: METRICS,
    of: (stocks) => meanRatios(stocks, PAPER_PAIR),
  };
  const leading = [reference, model, ...models.filter((each) => each === 'fusion' || isExternal(each))];
  const controls = [...models, ...baselines].filter((name) => !leading.includes(name)).map(scoresOf);
  return { leading, main: [...leading.map(scoresOf), ratios], ratios, controls };
}

/** A row for each stock, and one for their mean. */
export function stockRows(stocks: readonly StockResult[], cellsOf: (some: readonly StockResult[]) => Cell[]): Cell[][] {
  return [
    ...stocks.map((stock) => [textCell(stock.stock), ...cellsOf([stock])]),
    ...(stocks.length > 1 ? [[textCell('Mean'), ...cellsOf(stocks)]] : []),
  ];
}

function byStock(
  stocks: readonly StockResult[],
  series: readonly Series[],
  isSigned = false,
): Pick<TableContent, 'labelColumns' | 'columns' | 'rows'> {
  const rows = stockRows(stocks, (some) =>
    series.flatMap((each) => {
      const figures = each.of(some);
      return each.metrics.map((metric) => percentCell(figures[metric], isSigned));
    }),
  );
  const columns = series.flatMap(({ title, metrics }) => metrics.map((metric) => column(METRIC_TITLES[metric], title)));
  return { labelColumns: 1, columns: [column('Stock'), ...columns], rows };
}

export function scoreTables(results: Results, { horizon, stocks }: HorizonResult): TableContent[] {
  const { main, controls } = layoutOf(results);
  const scores: TableContent = {
    id: `scores-k${horizon}`,
    title: `Precision, recall and F1 by stock, k = ${horizon}`,
    horizon,
    paperTable: PAPER_TABLE_OF_HORIZON[horizon] ?? null,
    ...byStock(stocks, [...main, ...controls.map((each): Series => ({ ...each, metrics: ['f1'] }))]),
    note: 'Macro averages on test data, in percent.',
  };
  if (controls.length === 0) return [scores];
  const differences = pairsOf(results).map((pair): Series => ({
    title: pairTitle(pair),
    metrics: ['f1'],
    of: (some) => meanDifferences(some, pair),
  }));
  return [
    scores,
    {
      id: `differences-k${horizon}`,
      title: `Differences in F1 by stock, k = ${horizon}`,
      horizon,
      paperTable: null,
      ...byStock(stocks, differences, true),
      note: 'In percentage points. Where an interval includes zero, the data do not tell the two apart.',
    },
    {
      id: `controls-k${horizon}`,
      title: `Baselines and controls by stock, k = ${horizon}`,
      horizon,
      paperTable: null,
      ...byStock(stocks, controls),
      note: 'Macro averages on the same test samples, in percent. Momentum and majority learn nothing.',
    },
  ];
}

export function rangeTable(results: Results): TableContent {
  const { main, controls } = layoutOf(results);
  const series = [...main, ...controls];
  const rows = results.horizons.flatMap(({ horizon, stocks }) =>
    series.map((each) => {
      const figures = stocks.map((stock) => each.of([stock]));
      const ends = METRICS.flatMap((metric) =>
        [Math.min, Math.max].map((end) => end(...figures.map((figure) => figure[metric].value))),
      );
      return [numberCell(horizon), textCell(each.title), ...ends.map((value) => percentCell({ value }))];
    }),
  );
  return {
    id: 'ranges',
    title: 'Ranges over the stocks, by horizon',
    horizon: null,
    paperTable: 8,
    labelColumns: 2,
    rows,
    columns: [
      column('k'),
      column('Model'),
      ...METRICS.flatMap((metric) => ['Lowest', 'Highest'].map((end) => column(end, METRIC_TITLES[metric]))),
    ],
    note: 'In percent.',
  };
}

export const SECTOR_COLUMNS: Column[] = [
  column('Sector'),
  column('Stocks'),
  ...METRICS.flatMap((metric) => ['Mean', 'SD'].map((part) => column(part, METRIC_TITLES[metric]))),
];

/** Of the paper's ratio where both of its models ran, and else of the first model's scores. */
export function sectorTable(results: Results, { horizon, stocks }: HorizonResult): TableContent {
  const { leading, main, ratios } = layoutOf(results);
  const series = ratios ?? main[0];
  const pairs = pairsOf(results).filter((pair) => pair !== PAPER_PAIR && leading.includes(pair.model));
  const row = (name: string, some: readonly StockResult[]): Cell[] => {
    const [together, alone] = [series.of(some), some.map((stock) => series.of([stock]))];
    const cells = METRICS.flatMap((metric) => [
      together[metric],
      { value: deviation(alone.map((figure) => figure[metric].value)) },
    ]);
    const gains = pairs.map((pair) => percentCell(meanDifferences(some, pair).f1, true));
    return [textCell(name), numberCell(some.length), ...cells.map((figure) => percentCell(figure)), ...gains];
  };
  return {
    id: `sectors-k${horizon}`,
    title: `${series.title} by sector, k = ${horizon}`,
    horizon,
    paperTable: 9,
    labelColumns: 1,
    columns: [...SECTOR_COLUMNS, ...pairs.map((pair) => column(pairTitle(pair), 'Difference in F1'))],
    rows: [
      ...groupStocks(stocks, 'sector').map(([sector, some]) => row(sector ?? 'No sector', some)),
      row('Total', stocks),
    ],
    note: "In percent. SD is the sample standard deviation over a sector's stocks.",
  };
}
