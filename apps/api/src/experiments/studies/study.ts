import type { Stream } from '@lobscope/market/importing/types';
import type { Table } from '@lobscope/ml/comparison/table';
import type { StockSummary } from '@lobscope/ml/comparison/tables';
import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import type { RunProgress, StopReason } from '@lobscope/ml/study/run-hooks';
import type { z } from 'zod';
import type { PrismaClient } from '../../generated/client.js';
import type { Analyst } from '../../jobs/analyst.js';
import type { CheckpointKeeper, Trainer } from '../../jobs/trainer.js';
import type { StudyReport } from '../../reports/built-report.js';
import type { Run } from '../../runs/run-types.js';
import type { StockService } from '../../stocks/stock-service.js';
import type { Stock } from '../../stocks/stock-types.js';
import type { StoredStock } from '../../stocks/stored-stock.js';
import type { ExperimentPreview } from '../preview-types.js';
import type { Study } from '../study-types.js';

export type AnySpec = { readonly study: string; readonly stocks?: string[]; readonly sectors?: string[] };
export type AnySettings = { readonly seed: number };

export interface AnyResult {
  /** A run that trains nothing has neither. */
  readonly steps?: number;
  readonly stopReason?: StopReason;
  readonly weights: Uint8Array;
}

/** A result as a run's row holds it. */
export type Stored<Result> = Omit<Result, 'weights'>;

/** Each set of stocks gets each job, and a job has the settings of each of its runs. Most launches have one plan. */
export interface LaunchPlan<Settings = AnySettings> {
  readonly stockSets: readonly (readonly Stock[])[];
  readonly jobs: readonly (readonly Settings[])[];
}

export interface PreviewTools {
  readonly prisma: PrismaClient;
  readonly stocks: StockService;
  readonly analyst: Analyst;
  readonly threads: number;
}

export interface Training<Settings> {
  readonly settings: Settings[];
  readonly stocks: readonly StoredStock[];
  readonly backend: BackendRequest;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: RunProgress) => Promise<void>;
  readonly checkpoints: CheckpointKeeper;
  /** Those of another run, unless it has been deleted. */
  readonly weightsOf: (runId: string) => Promise<Uint8Array | undefined>;
}

export interface FinishedRuns<Spec, Settings, Result> {
  readonly spec: Spec;
  readonly stocks: readonly StockSummary[];
  /** A result may be JSON text, which the analyst parses. */
  readonly runs: readonly { stocks: string[]; settings: Settings; result: Stored<Result> | string }[];
  readonly plannedRuns: number;
}

/** All that differs between studies on the way from a spec to its report. */
export interface StudyDefinition<
  Spec extends AnySpec = AnySpec,
  Settings extends AnySettings = AnySettings,
  Result extends AnyResult = AnyResult,
> {
  readonly about: Omit<Study, 'settings'>;
  readonly specSchema: z.ZodType<Spec>;
  /** The stocks that train together. */
  stockSets(spec: Spec, stocks: readonly Stock[]): Stock[][];
  /** May be far more than a launch can hold. */
  jobs(spec: Spec): Iterable<Settings[]>;
  /** In place of those two, for a spec whose stocks do not all get the same jobs. */
  plans?(spec: Spec, stocks: readonly Stock[], prisma: PrismaClient): Promise<LaunchPlan<Settings>[]> | undefined;
  /** Without the settings that its runs ignore. */
  stored?(spec: Spec): Partial<Spec>;
  /** Refuses a plan that is sure to fail. */
  check(plan: LaunchPlan<Settings>): void;
  /** What follows the stocks in an experiment's default name. */
  describe(spec: Spec): string;
  preview(spec: Spec, plans: readonly LaunchPlan<Settings>[], tools: PreviewTools): Promise<Partial<ExperimentPreview>>;
  streams(settings: Settings): Stream[];
  /** Gives a result for each of the settings, in order. */
  train(trainer: Trainer, training: Training<Settings>): Promise<Result[]>;
  /** Its own fields of a run. */
  view(settings: Settings, result: Stored<Result> | null): Partial<Run>;
  report(
    analyst: Analyst,
    finished: FinishedRuns<Spec, Settings, Result>,
    record: { prisma: PrismaClient; experimentId: string },
  ): Promise<StudyReport>;
  publishedTables(): Table[];
}
