import { PAPER_CONFUSIONS, PAPER_SCORES, PAPER_SECTORS, PAPER_STOCKS } from './paper-figures.js';
import { byMetric, METRICS, unsampled, type HorizonResult } from './results.js';
import { SECTOR_COLUMNS } from './score-tables.js';
import { asPublished, column, numberCell, percentCell, textCell, type Table, type TableContent } from './table.js';
import { resultTables, STOCK_TABLE } from './tables.js';

const SOURCE =
  'Published in doi:10.1089/big.2020.0053, for other data and as the best scores on test data; not measured here.';
const RECOMPUTED = 'Ratios, means and ranges are recomputed from its scores and counts.';

function paperHorizon(horizon: number): HorizonResult {
  const stocks = PAPER_SCORES[horizon].map((percents, index) => {
    const [anonymous, broker] = [0, 3].map((first) =>
      byMetric((metric) => ({ value: percents[first + METRICS.indexOf(metric)] / 100 })),
    );
    return { stock: PAPER_STOCKS[index][0], sector: null, scores: { 'anonymous-lob': anonymous, 'broker-id': broker } };
  });
  const confusions = horizon === 20 ? Object.entries(PAPER_CONFUSIONS) : [];
  return {
    horizon,
    stocks,
    pooled: Object.fromEntries(confusions.map(([model, counts]) => [model, unsampled(counts)])),
  };
}

/** The paper's nine tables, through the same code as measured ones wherever it gives the figures behind them. */
export function publishedTables(): Table[] {
  const results = { models: Object.keys(PAPER_CONFUSIONS), baselines: [], horizons: [20, 50, 100].map(paperHorizon) };
  const tables: TableContent[] = [
    {
      ...STOCK_TABLE,
      columns: ['Stock', 'Sector', 'Tick size', 'Ticks'].map((title) => column(title)),
      rows: PAPER_STOCKS.map(([code, sector, tick, ticks]) => [
        textCell(code),
        textCell(sector),
        numberCell(tick),
        numberCell(ticks),
      ]),
      note: '',
    },
    ...resultTables(results)
      .filter(({ paperTable }) => paperTable !== 9)
      .map((table) => ({ ...table, note: `${table.note} ${RECOMPUTED}` })),
    {
      id: 'sectors-k20',
      title: 'BrokerID / AnonymousLOB by sector, k = 20',
      horizon: 20,
      paperTable: 9,
      labelColumns: 1,
      columns: SECTOR_COLUMNS,
      rows: PAPER_SECTORS.map(([sector, stocks, ...percents]) => [
        textCell(sector),
        numberCell(stocks),
        ...percents.map((percent) => percentCell({ value: percent / 100 })),
      ]),
      note: 'In percent, for 40 less liquid stocks.',
    },
  ];
  return asPublished(tables, SOURCE);
}
