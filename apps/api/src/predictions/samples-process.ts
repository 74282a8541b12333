import { InputError } from '@lobscope/market/errors';
import type { ColumnValues } from '@lobscope/market/exporting/data-table';
import type { Stream } from '@lobscope/market/importing/types';
import { unpackFiles } from '@lobscope/market/importing/unpack-files';
import { recordTape } from '@lobscope/ml/backtest/record-tape';
import type { Confusion } from '@lobscope/ml/metrics/classification';
import type { RunPredictions } from '@lobscope/ml/price/apply';
import { selectSamples, type SampleSettings, type Selection } from '@lobscope/ml/price/data/selection';
import type { SampleShape } from '@lobscope/ml/price/exporting/columns';
import { checkReproduced } from '@lobscope/ml/price/exporting/reproduced';
import { predictionRows, sampleRows } from '@lobscope/ml/price/exporting/sample-rows';
import { PredictionSheet, type GivenRun } from '@lobscope/ml/price/external/prediction-sheet';
import { openPredictions } from '@lobscope/ml/price/external/prediction-table';
import { SampleIndex } from '@lobscope/ml/price/external/sample-index';
import { scoreGiven, type ScoredRun } from '@lobscope/ml/price/external/score-given';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { createReadStream } from 'node:fs';
import { BACKTEST_STEPS, keepTape } from '../backtests/backtest-steps.js';
import { toFailure, type Failure } from '../errors.js';
import type { Upload } from '../imports/uploads.js';
import { predictionsOnDay, type DayPredictions } from './day-predictions.js';

/** The process serves one request, or one run's backtests, and is ended from outside. */
const { signal } = new AbortController();

let stock: StockData & Record<Stream, Uint8Array[]>;
let selected: Selection & Pick<SampleSettings, 'horizon' | 'label'>;
let rows: AsyncIterator<ColumnValues[], void> | Iterator<ColumnValues[], void>;
let predicted: RunPredictions;
const index = new SampleIndex();
const sheet = new PredictionSheet(index);
const fileReads: (() => Promise<void>)[] = [];
let givenRuns: GivenRun[] = [];

interface ExportedRun {
  readonly model: string;
  readonly seed: number;
  readonly predictions: RunPredictions;
  /** As it was stored when the run finished. */
  readonly confusion: Confusion;
}

const STEPS = {
  startStock({ symbol, tick }: Pick<StockData, 'symbol' | 'tick'>): void {
    stock = { symbol, tick, books: [], queues: [], events: [], labels: [] };
  },

  addBlocks({ stream, blocks }: { stream: Stream; blocks: Uint8Array[] }): void {
    stock[stream].push(...blocks);
  },

  /** Gives the reason where the stock has no samples, for which its runs have failed too. */
  async select({ settings, slots }: { settings: SampleSettings; slots: number }): Promise<string | undefined> {
    try {
      const { horizon, label } = settings;
      selected = { ...(await selectSamples(stock, settings, slots, signal)), horizon, label };
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  },

  startSamples(shape: SampleShape): void {
    rows = sampleRows(selected, selected.horizon, shape, signal);
  },

  startPredictions({ model, seed, predictions, confusion }: ExportedRun): void {
    checkReproduced(selected, predictions, confusion);
    predicted = predictions;
    rows = predictionRows(selected, { model, seed, horizon: selected.horizon }, predictions);
  },

  testDays(_: null): string[] {
    return [...new Set(selected.split.parts.test.spans.map(({ day }) => day))];
  },

  /** Of the predictions that were started last. */
  predictionsOn(date: string): DayPredictions {
    return predictionsOnDay(stock, selected, predicted, date);
  },

  /** Keeps only what backtests read of the predictions that were started last, and gives its size in bytes. */
  recordTape(_: null): number {
    const tape = recordTape(selected, selected, { test: predicted, validation: predicted.validation });
    stock = selected = predicted = rows = undefined as never;
    return keepTape(tape);
  },

  ...BACKTEST_STEPS,

  async nextRows(_: null): Promise<ColumnValues[] | undefined> {
    return (await rows.next()).value ?? undefined;
  },

  async openFiles({ uploads, scratchFolder }: { uploads: Upload[]; scratchFolder: string }): Promise<void> {
    const options = { scratchFolder, storedZones: new Map<string, string>() };
    const files = uploads.map(({ name, path }) => ({ name, path, open: () => createReadStream(path) }));
    for (const file of await unpackFiles(files, options)) {
      fileReads.push(await openPredictions(file, options, (row) => sheet.add(row)));
    }
  },

  indexSamples(_: null): void {
    index.add(selected, selected.horizon);
  },

  /** Gives the number of runs. */
  async readFiles(_: null): Promise<number> {
    for (const read of fileReads) await read();
    givenRuns = sheet.finish();
    return givenRuns.length;
  },

  scoreNextRun({ tuneOffset }: { tuneOffset: boolean }): ScoredRun {
    return scoreGiven(givenRuns.shift()!, tuneOffset);
  },
};

export type Steps = typeof STEPS;
export type StepReply = { readonly value: unknown } | { readonly failure: Failure };

async function takeStep({ name, input }: { name: keyof Steps; input: never }): Promise<StepReply> {
  try {
    return { value: await STEPS[name](input) };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

process.on('message', (step: Parameters<typeof takeStep>[0]) => {
  void takeStep(step).then((reply) => process.send?.(reply, () => undefined));
});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
