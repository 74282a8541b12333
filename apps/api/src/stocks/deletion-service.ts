import type { PrismaClient } from '../generated/client.js';
import type { StockService } from './stock-service.js';

export class DeletionService {
  constructor(
    readonly prisma: PrismaClient,
    readonly stocks: StockService,
  ) {}
}
