import { departuresFromPaper } from '../price/departures.js';
import { isExternal } from '../price/external/naming.js';
import { PRICE_MODELS } from '../price/models/registry.js';
import { orderSteps } from '../price/transparency/steps.js';
import {
  GROUPINGS,
  groupStocks,
  meanBitsGained,
  meanDifferences,
  meanLogLoss,
  meanRatios,
  meanScores,
  pairsOf,
  type Grouping,
  type Pair,
} from './contrasts.js';
import { applicationsOf, builtInSettings, matchRuns, type FinishedRun, type Match } from './matching.js';
import { measureResults } from './measured.js';
import type { Note } from './note.js';
import { writeNotes } from './notes.js';
import { byMetric, type ByMetric } from './results.js';
import { toEstimate, type Estimate, type Sampled } from './sampled.js';
import { parseResults, type MaybeUnparsed } from './stored-runs.js';
import { summarise } from './summary.js';
import { asMeasured, type Table } from './table.js';
import { resultTables, stockTable, type StockSummary } from './tables.js';
import { neglectsClass } from './weaknesses.js';

export interface ReportInput {
  readonly stocks: readonly StockSummary[];
  readonly runs: readonly MaybeUnparsed<FinishedRun>[];
  readonly plannedRuns: number;
}

interface Group {
  readonly by: Grouping;
  readonly group: string | null;
  readonly stocks: string[];
  readonly horizon: number;
  readonly simulated: boolean;
}

/** What a predictor's figure for a group rests on. */
interface Basis {
  /** The fewest that any of the stocks has. */
  readonly seeds: number;
  readonly cutShort: boolean;
}

interface Gains {
  readonly difference: ByMetric<Estimate>;
  readonly ratio: ByMetric<Estimate>;
  /** Null unless both predictors have a log loss. */
  readonly bitsGained: Estimate | null;
}

export interface Report {
  readonly simulated: boolean;
  readonly cutShort: boolean;
  readonly usedRuns: number;
  readonly plannedRuns: number;
  /** A sentence for each horizon. Null until models can be compared. */
  readonly summary: string | null;
  readonly notes: Note[];
  readonly departures: string[];
  readonly scores: (Group & Basis & { predictor: string; logLossBits: Estimate | null } & ByMetric<Estimate>)[];
  readonly contrasts: (Group & Pair & Gains)[];
  readonly tables: Table[];
}

const estimates = (figures: ByMetric<Sampled>): ByMetric<Estimate> => byMetric((metric) => toEstimate(figures[metric]));
const estimateIfAny = (figure?: Sampled): Estimate | null => (figure ? toEstimate(figure) : null);

/** A baseline has no runs of its own. */
function basisOf(matches: readonly Match[], predictor: string): Basis {
  const runs = matches.map(({ runsByModel }) => runsByModel.get(predictor));
  return {
    seeds: Math.min(...runs.map((seeds) => seeds?.length ?? 1)),
    cutShort: runs.some((seeds) => seeds?.some(({ result }) => result.stopReason === 'max-seconds')),
  };
}

/** All that an experiment's finished runs show. The same runs always give the same report. */
export function buildReport({ stocks, runs: stored, plannedRuns }: ReportInput): Report {
  const runs = parseResults<FinishedRun>(stored);
  const present = [...new Set(runs.map(({ settings }) => settings.model))];
  const builtIn = PRICE_MODELS.map(({ name }) => name).filter((name) => present.includes(name));
  const models = [...builtIn, ...orderSteps(present), ...present.filter(isExternal)];
  const matches = matchRuns(runs, models);
  const results = measureResults(matches, models, new Map(stocks.map(({ symbol, sector }) => [symbol, sector])));
  const matchesByCell = new Map(matches.map((match) => [`${match.horizon} ${match.stock}`, match]));
  const simulatedStocks = new Set(stocks.flatMap(({ symbol, simulated }) => (simulated ? symbol : [])));
  const groups = results.horizons.flatMap(({ horizon, stocks }) =>
    GROUPINGS.flatMap((by) =>
      groupStocks(stocks, by).map(([group, members]) => {
        const symbols = members.map(({ stock }) => stock);
        const simulated = symbols.some((symbol) => simulatedStocks.has(symbol));
        return {
          members,
          matched: symbols.map((symbol) => matchesByCell.get(`${horizon} ${symbol}`)!),
          about: { by, group, horizon, stocks: symbols, simulated },
        };
      }),
    ),
  );
  const simulated = simulatedStocks.size > 0;
  const cutShort = runs.some(({ result }) => result.stopReason === 'max-seconds');
  const marks = [
    simulated && 'simulated data',
    cutShort && 'runs cut short',
    applicationsOf(runs).length > 0 && 'applied without training',
    runs.some(({ result }) => neglectsClass(result.test)) && 'a class hardly predicted',
  ];
  const figures = {
    usedRuns: matches.reduce((sum, match) => sum + match.runs.length, 0),
    plannedRuns,
    scores: groups.flatMap(({ members, matched, about }) =>
      [...models, ...results.baselines].map((predictor) => ({
        ...about,
        predictor,
        ...basisOf(matched, predictor),
        ...estimates(meanScores(members, predictor)),
        logLossBits: estimateIfAny(meanLogLoss(members, predictor)),
      })),
    ),
    contrasts: groups.flatMap(({ members, about }) =>
      pairsOf(results).map((pair) => ({
        ...about,
        ...pair,
        difference: estimates(meanDifferences(members, pair)),
        ratio: estimates(meanRatios(members, pair)),
        bitsGained: estimateIfAny(meanBitsGained(members, pair)),
      })),
    ),
  };

  return {
    ...figures,
    simulated,
    cutShort,
    summary: summarise(figures),
    notes: writeNotes(matches, results, stocks, plannedRuns),
    departures: [...new Set(builtInSettings(runs).flatMap(departuresFromPaper))],
    tables: asMeasured([stockTable(stocks), ...resultTables(results)], marks),
  };
}
