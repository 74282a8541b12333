import type { Note } from '../../comparison/note.js';
import { parseResults, type MaybeUnparsed } from '../../comparison/stored-runs.js';
import { asMeasured, type Table, type TableContent } from '../../comparison/table.js';
import { stockTable, type StockSummary } from '../../comparison/tables.js';
import { PAPER_LEVELS, type PresetName } from '../presets.js';
import { ablationTables } from './ablation-tables.js';
import { departuresFromPaper } from './departures.js';
import { measureDetections, type Detection } from './detections.js';
import { matchVariants, type FinishedSpoofingRun } from './matching.js';
import { writeNotes } from './notes.js';
import { scoreTables } from './score-tables.js';
import { dataTable, groupTables } from './stock-tables.js';
import { summariseDetections } from './summary.js';

export type { Detection } from './detections.js';
export type { FinishedSpoofingRun } from './matching.js';
export type { MeanScores, Outcome, Performance } from './outcome.js';
export type { Variant } from './variants.js';

interface SpoofingReportInput {
  readonly stocks: readonly StockSummary[];
  /** Where a stock's data changed between runs, the last of its runs decides which count. */
  readonly runs: readonly MaybeUnparsed<FinishedSpoofingRun>[];
  readonly plannedRuns: number;
  readonly preset: PresetName | null;
}

export interface SpoofingReport {
  readonly simulated: boolean;
  readonly cutShort: boolean;
  readonly usedRuns: number;
  readonly plannedRuns: number;
  readonly notes: Note[];
  readonly departures: string[];
  readonly tables: Table[];
  /** The answer in a sentence. Null until a run has finished. */
  readonly summary: string | null;
  readonly detections: Detection[];
}

function deepLevelsName({ settings, result }: FinishedSpoofingRun): string {
  const deepest = settings.injectedLevels?.at(-1) ?? Math.min(PAPER_LEVELS, result.levels);
  return deepest > 2 ? `levels 2 to ${deepest}` : 'the levels past the first';
}

/** All that an experiment's finished runs show. The same runs always give the same report. */
export function buildSpoofingReport({
  stocks,
  runs: stored,
  plannedRuns,
  preset,
}: SpoofingReportInput): SpoofingReport {
  const runs = parseResults<FinishedSpoofingRun>(stored);
  const matched = matchVariants(runs);
  const usedRuns = matched.flatMap(({ runsByStock }) => runsByStock.flat());
  const detections = measureDetections(matched, stocks);
  const overall = detections.filter(({ by }) => by === 'all');
  const simulated = stocks.some((stock) => stock.simulated);
  const isCutShort = usedRuns.some(({ result }) => result.stopReason === 'max-seconds');

  const resultTables: TableContent[] =
    usedRuns.length === 0
      ? []
      : [
          ...scoreTables(overall, deepLevelsName(usedRuns[0])),
          ...ablationTables(overall, preset, deepLevelsName(usedRuns[0])),
          ...groupTables(detections),
          dataTable(usedRuns),
        ];
  const figures = { detections, usedRuns: usedRuns.length, plannedRuns };
  return {
    ...figures,
    simulated,
    cutShort: isCutShort,
    notes: writeNotes(matched, overall, stocks, { plannedRuns, finishedRuns: runs.length }),
    departures: departuresFromPaper(usedRuns),
    tables: asMeasured(
      [...resultTables, { ...stockTable(stocks), paperTable: null }],
      [simulated && 'simulated data', isCutShort && 'runs cut short'],
    ),
    summary: summariseDetections(figures),
  };
}
