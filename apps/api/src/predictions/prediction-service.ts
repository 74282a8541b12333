import type { DataTable } from '@lobscope/market/exporting/data-table';
import type { PrismaClient } from '../generated/client.js';
import type { Uploads } from '../imports/uploads.js';
import type { Analyst } from '../jobs/analyst.js';
import type { RunQueue } from '../jobs/run-queue.js';
import type { Trainers } from '../jobs/trainers.js';
import type { Changes } from '../server/changes.js';
import type { StockService } from '../stocks/stock-service.js';

export interface PredictionParts {
  readonly prisma: PrismaClient;
  readonly stocks: StockService;
  readonly uploads: Uploads;
  readonly trainers: Trainers;
  readonly analyst: Analyst;
  readonly queue: RunQueue;
  readonly changes: Changes;
}

export class PredictionService {
  constructor(readonly parts: PredictionParts) {}

  /** `query` is a request's, unchecked: experiment, and optionally stock and horizon. */
  samples(_query: unknown, _signal: AbortSignal): Promise<DataTable> {
    throw new Error('To be written.');
  }

  /** `query` is a request's, unchecked: run, or experiment and optionally stock and horizon. */
  predictions(_query: unknown, _signal: AbortSignal): Promise<DataTable> {
    throw new Error('To be written.');
  }
}
