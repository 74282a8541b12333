import type { Batch, DataTable } from '@lobscope/market/exporting/data-table';
import type { Subject } from '@lobscope/ml/backtest/answer';
import type { GivenSettings } from '@lobscope/ml/backtest/setting-fields';
import { givenSettingsSchema } from '@lobscope/ml/backtest/settings';
import { STRATEGIES } from '@lobscope/ml/backtest/tape';
import { TRADE_COLUMNS, type TradeCursor, type TradePage } from '@lobscope/ml/backtest/trade-rows';
import { parseInput } from '../errors.js';
import { withSourceColumn } from '../exports/source-column.js';
import type { PrismaClient } from '../generated/client.js';
import type { PredictionService } from '../predictions/prediction-service.js';
import type { Sampler } from '../predictions/sampler.js';
import type { Backtest } from './backtest-types.js';
import { findSubject } from './find-subject.js';
import { KeptTapes } from './kept-tapes.js';

const isSimulated = ({ simulated, trainedOnSimulated }: Subject): boolean => simulated || trainedOnSimulated;

/** Nothing is stored: a backtest follows from its run and its settings. */
export class BacktestService implements AsyncDisposable {
  private readonly prisma: PrismaClient;
  private readonly tapes: KeptTapes;

  constructor({ prisma, predictions }: { prisma: PrismaClient; predictions: PredictionService }) {
    this.prisma = prisma;
    this.tapes = new KeptTapes(predictions);
  }

  /** Gives nothing while the run's predictions are being made. */
  async backtest(runId: string, settings: object): Promise<Backtest | undefined> {
    const given = parseInput(givenSettingsSchema, settings);
    const subject = await findSubject(this.prisma, runId);
    const result = await this.tapes.use(runId, (sampler) => sampler.step('backtest', { subject, given }));
    return result && { ...result, runId, stock: subject.stock, simulated: isSimulated(subject) };
  }

  /** The model's test trades, and then the momentum rule's. */
  async trades(runId: string, given: GivenSettings, signal: AbortSignal): Promise<DataTable & { simulated: boolean }> {
    const subject = await findSubject(this.prisma, runId);
    const simulated = isSimulated(subject);
    const batches = this.tradeBatches(runId, subject, given, signal);
    const table = { name: `trades-${subject.stock}`, columns: TRADE_COLUMNS, batches };
    return { ...withSourceColumn(table, new Set(simulated ? [subject.stock] : [])), simulated };
  }

  private async *tradeBatches(
    runId: string,
    subject: Subject,
    given: GivenSettings,
    signal: AbortSignal,
  ): AsyncGenerator<Batch> {
    const whenReady = async <Value>(work: (sampler: Sampler) => Promise<Value>): Promise<Value> => {
      for (;;) {
        signal.throwIfAborted();
        const value = await this.tapes.use(runId, work);
        if (value) return value;
      }
    };
    const result = await whenReady((sampler) => sampler.step('backtest', { subject, given }));
    for (const strategy of STRATEGIES) {
      const request = {
        settings: result.settings,
        strategy,
        model: subject.model,
        threshold: result[strategy].threshold,
      };
      for (let next: TradeCursor | undefined = { segment: 0, tick: 0 }; next;) {
        const from: TradeCursor = next;
        const page: TradePage = await whenReady((sampler) => sampler.step('tradePage', { ...request, from }));
        if (page.batch[0].length > 0) yield page.batch;
        next = page.next;
      }
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.tapes[Symbol.asyncDispose]();
  }
}
