import { matchRuns, type FinishedRun } from '../../comparison/matching.js';
import { measureResults } from '../../comparison/measured.js';
import { toNotes } from '../../comparison/note.js';
import { writeNotes } from '../../comparison/notes.js';
import { buildReport, type Report, type ReportInput } from '../../comparison/report.js';
import { parseResults } from '../../comparison/stored-runs.js';
import { asMeasured } from '../../comparison/table.js';
import { isExternal } from '../external/naming.js';
import type { PriceSpec } from '../settings.js';
import { drawCurves, type Curve } from './curves.js';
import { describeLack } from './step-settings.js';
import { BROKER_GROUPS } from './steps.js';
import { summariseCurves } from './summary.js';
import { curveTables } from './tables.js';

/** A model that a stock was launched with, or that was uploaded for it. */
export interface PlannedStep {
  readonly stock: string;
  readonly model: string;
  readonly runs: number;
}

interface TransparencyInput extends Omit<ReportInput, 'plannedRuns'> {
  readonly spec: Pick<PriceSpec, 'levels' | 'brokerGrouping'>;
  readonly planned: readonly PlannedStep[];
}

export type TransparencyReport = Report & { readonly curves: Curve[] };

/** Stocks that have the same steps. */
interface Cohort {
  readonly symbols: string[];
  readonly models: string[];
}

/** Those with the most steps come first. */
function cohortsOf(planned: readonly PlannedStep[]): Cohort[] {
  const stocks = [...Map.groupBy(planned, ({ stock }) => stock)].map(([symbol, steps]) => ({
    symbol,
    models: steps.map(({ model }) => model),
  }));
  return [...Map.groupBy(stocks, ({ models }) => models.join()).values()]
    .map((some) => ({ symbols: some.map(({ symbol }) => symbol), models: some[0].models }))
    .sort((a, b) => b.models.length - a.models.length);
}

function groupsRemark({ brokerGrouping }: TransparencyInput['spec']): string {
  return brokerGrouping
    ? 'The broker groups are those of a saved grouping, as it stood at the launch.'
    : "The broker groups are each stock's busiest, middling and quietest brokers, which each fill about a third of the queues in its training data.";
}

/**
 * The curves, with their sentence and tables. The usual scores and tables compare every stock at every model, so they
 * keep to the steps that all the stocks have.
 */
export function buildTransparencyReport({
  stocks,
  runs: stored,
  spec,
  planned,
}: TransparencyInput): TransparencyReport {
  const all = parseResults<FinishedRun>(stored);
  const runs = all.filter(({ settings }) => !isExternal(settings.model));
  const steps = planned.filter(({ model }) => !isExternal(model));
  const plannedRuns = steps.reduce((sum, step) => sum + step.runs, 0);
  const sectors = new Map(stocks.map(({ symbol, sector }) => [symbol, sector]));
  const cohorts = cohortsOf(steps).map(({ symbols, models }) => {
    const members = new Set(symbols);
    const own = runs.filter(({ stock }) => members.has(stock));
    const matches = matchRuns(own, models);
    return { symbols, models, matches, results: measureResults(matches, models, sectors) };
  });
  const matches = cohorts.flatMap((cohort) => cohort.matches);
  const curves = cohorts.flatMap((cohort) => drawCurves(cohort.matches, cohort.results, stocks));
  const usedRuns = matches.reduce((sum, match) => sum + match.runs.length, 0);
  const cutShort = curves.some((curve) => curve.cutShort);

  const isCommon = (model: string): boolean =>
    isExternal(model) || cohorts.every(({ models }) => models.includes(model));
  const usual = buildReport({ stocks, runs: all.filter(({ settings }) => isCommon(settings.model)), plannedRuns });
  const lacks = cohorts.flatMap(({ symbols, models }) => describeLack(symbols, models, spec) ?? []);
  const apart =
    'Stocks with different steps have separate curves, and the other tables keep to the steps that all have.';
  const own = toNotes({ 'Fewer steps': [...lacks, ...(cohorts.length > 1 ? [apart] : [])].join(' ') }, [
    steps.some(({ model }) => model === BROKER_GROUPS.name) && groupsRemark(spec),
    'A step gives away at least what its model finds. More data, or a better model, may find more.',
  ]);
  const notes = [
    ...writeNotes(matches, cohorts[0].results, stocks, plannedRuns),
    ...usual.notes.filter(({ title }) => title === 'Uploaded predictions'),
    ...own,
  ];
  const marks = [usual.simulated && 'simulated data', cutShort && 'runs cut short'];
  return {
    ...usual,
    curves,
    usedRuns,
    cutShort,
    summary: summariseCurves({ curves, usedRuns, plannedRuns }),
    notes: notes.sort((a, b) => Number(b.isWarning) - Number(a.isWarning)),
    tables: [usual.tables[0], ...asMeasured(curveTables(curves), marks), ...usual.tables.slice(1)],
  };
}
