import { Random } from '@lobscope/market/random';
import { mapParts } from '../../study/parts.js';
import { spoofingJobs, spoofingSpecSchema, type SpoofingRunSettings } from '../settings.js';
import { BOOTSTRAP_DRAWS, type Contest, type DetectionScores, type Evaluation } from '../types.js';
import { buildSpoofingReport, type FinishedSpoofingRun, type SpoofingReport } from './report.js';

type Result = FinishedSpoofingRun['result'];
export type ResultOf = (settings: SpoofingRunSettings, stocks: string[]) => Partial<Result>;

const SECTORS: Record<string, string> = { A: 'Banks', B: 'Banks', C: 'Mines' };
const random = new Random('blocks');
/** How much easier each draw's blocks are than the whole, for every scorer alike. */
const BLOCK_LUCK = Array.from({ length: BOOTSTRAP_DRAWS }, () => 0.2 * (random.uniform() - 0.5));

export function scores(aucPr: number): DetectionScores {
  return { events: 1e4, positives: 500, prevalence: 0.05, aucPr, auroc: 0.9, f4: 0.8, precision: 0.4, recall: 0.85 };
}

export function evaluation(aucPr: number, changes: Partial<Evaluation> = {}): Evaluation {
  return {
    ...{ ...scores(aucPr), deepLevels: scores(aucPr - 0.1) },
    ...{ episodeRecall: 0.95, falseAlarmsPerHour: 12, lookAlikesFlagged: null },
    precisionByRecall: Array.from({ length: 50 }, (_, point) => 1 - (point + 1) / 100),
    aucPrDraws: BLOCK_LUCK.map((luck) => aucPr + luck),
    ...changes,
  };
}

export function contest(model: number | Evaluation, shortGaps = 0.3, quickCancels = 0.4): Contest {
  return {
    model: typeof model === 'number' ? evaluation(model) : model,
    rules: { shortGaps: evaluation(shortGaps), quickCancels: evaluation(quickCancels) },
    ...{ oracleAucPr: 0.97, episodes: 120, hiddenEpisodes: 0 },
  };
}

export function stockResult(symbol: string, aucPr: number | null = 0.8, copies = 1): Result['stocks'][number] {
  const part = { events: 1e4, copies, episodes: 120, prevalence: 0.05, firstDay: '2020-01-02', lastDay: '2020-01-03' };
  return { symbol, splitBy: 'ticks', parts: mapParts(() => part), test: aucPr === null ? null : scores(aucPr) };
}

/** Every run that a spec expands to, with made-up results. */
export function runsOf(fields: object, resultOf: ResultOf = () => ({})): FinishedSpoofingRun[] {
  const spec = spoofingSpecSchema.parse({ study: 'spoofing', stocks: ['A'], ...fields });
  const [test, unseen] = [contest(0.8), contest(0.7)];
  return (spec.pool ? [spec.stocks!] : spec.stocks!.map((symbol) => [symbol])).flatMap((stocks) =>
    [...spoofingJobs(spec)].flat().map((settings) => ({
      stocks,
      settings,
      result: {
        ...{
          backend: 'cpu',
          device: 'a CPU',
          feed: 'events',
          levels: 5,
          missingFeatures: [],
          parameters: 1000,
          threshold: 0,
        },
        ...{ steps: 600, bestStep: 600, trainSeconds: 1, stopReason: 'schedule' },
        ...{ stocks: stocks.map((symbol) => stockResult(symbol)), validation: scores(0.8), test, unseen },
        ...resultOf(settings, stocks),
      } as Result,
    })),
  );
}

export function reportOf(
  runs: FinishedSpoofingRun[],
  { simulated = false, ...changes }: Partial<Parameters<typeof buildSpoofingReport>[0]> & { simulated?: boolean } = {},
): SpoofingReport {
  const stocks = [...new Set(runs.flatMap((run) => run.stocks))].map((symbol) => ({
    ...{ symbol, sector: SECTORS[symbol] ?? null, simulated },
    ...{ tick: 0.01, days: 2, ticks: 3e4, unusableTicks: 0, brokers: 0 },
  }));
  return buildSpoofingReport({ stocks, runs, plannedRuns: runs.length, preset: null, ...changes });
}
