import { departuresFromPaper } from '../price/departures.js';
import { isExternal } from '../price/external/naming.js';
import { PRICE_MODELS } from '../price/models/registry.js';
import {
  GROUPINGS,
  groupStocks,
  meanDifferences,
  meanRatios,
  meanScores,
  pairsOf,
  type Grouping,
  type Pair,
} from './contrasts.js';
import { applicationsOf, builtInSettings, matchRuns, type FinishedRun } from './matching.js';
import { measureResults } from './measured.js';
import { neglectsClass, writeNotes, type Note } from './notes.js';
import { byMetric, type ByMetric } from './results.js';
import { toEstimate, type Estimate, type Sampled } from './sampled.js';
import { asMeasured, type Table } from './table.js';
import { resultTables, stockTable, type StockSummary } from './tables.js';

export interface ReportInput {
  readonly stocks: readonly StockSummary[];
  readonly runs: readonly FinishedRun[];
  readonly plannedRuns: number;
}

interface Group {
  readonly by: Grouping;
  readonly group: string | null;
  readonly stocks: string[];
  readonly horizon: number;
}

export interface Report {
  readonly simulated: boolean;
  readonly notes: Note[];
  readonly departures: string[];
  readonly scores: (Group & { predictor: string } & ByMetric<Estimate>)[];
  readonly contrasts: (Group & Pair & { difference: ByMetric<Estimate>; ratio: ByMetric<Estimate> })[];
  readonly tables: Table[];
}

const estimates = (figures: ByMetric<Sampled>): ByMetric<Estimate> => byMetric((metric) => toEstimate(figures[metric]));

/** All that an experiment's finished runs show. The same runs always give the same report. */
export function buildReport({ stocks, runs, plannedRuns }: ReportInput): Report {
  const present = [...new Set(runs.map(({ settings }) => settings.model))];
  const builtIn = PRICE_MODELS.map(({ name }) => name).filter((name) => present.includes(name));
  const models = [...builtIn, ...present.filter(isExternal)];
  const matches = matchRuns(runs, models);
  const results = measureResults(matches, models, new Map(stocks.map(({ symbol, sector }) => [symbol, sector])));
  const groups = results.horizons.flatMap(({ horizon, stocks }) =>
    GROUPINGS.flatMap((by) =>
      groupStocks(stocks, by).map(([group, members]) => ({
        members,
        about: { by, group, horizon, stocks: members.map(({ stock }) => stock) },
      })),
    ),
  );
  const simulated = stocks.some((stock) => stock.simulated);
  const marks = [
    simulated && 'simulated data',
    runs.some(({ result }) => result.stopReason === 'max-seconds') && 'runs cut short',
    applicationsOf(runs).length > 0 && 'applied without training',
    runs.some(neglectsClass) && 'a class hardly predicted',
  ];

  return {
    simulated,
    notes: writeNotes(matches, stocks, plannedRuns),
    departures: [...new Set(builtInSettings(runs).flatMap(departuresFromPaper))],
    scores: groups.flatMap(({ members, about }) =>
      [...models, ...results.baselines].map((predictor) => ({
        ...about,
        predictor,
        ...estimates(meanScores(members, predictor)),
      })),
    ),
    contrasts: groups.flatMap(({ members, about }) =>
      pairsOf(results).map((pair) => ({
        ...about,
        ...pair,
        difference: estimates(meanDifferences(members, pair)),
        ratio: estimates(meanRatios(members, pair)),
      })),
    ),
    tables: asMeasured([stockTable(stocks), ...resultTables(results)], marks),
  };
}
