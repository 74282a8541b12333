import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import type { StockService } from '../stocks/stock-service.js';

export class QualityService {
  constructor(
    readonly prisma: PrismaClient,
    readonly stocks: StockService,
    readonly analyst: Analyst,
  ) {}
}
