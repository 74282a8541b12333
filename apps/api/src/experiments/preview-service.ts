import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import type { StockService } from '../stocks/stock-service.js';
import { countWork, planLaunch, stocksOf } from './launch-plan.js';
import type { ExperimentPreview } from './preview-types.js';
import { studyNamed } from './studies/registry.js';
import type { AnySpec, PreviewTools } from './studies/study.js';

export class PreviewService {
  private readonly tools: PreviewTools;

  constructor(prisma: PrismaClient, stocks: StockService, analyst: Analyst, threads: number) {
    this.tools = { prisma, stocks, analyst, threads };
  }

  async preview(spec: AnySpec): Promise<ExperimentPreview> {
    const plans = await planLaunch(spec, this.tools);
    return {
      stocks: stocksOf(plans).map(({ symbol }) => symbol),
      ...countWork(plans),
      estimateIsMeasured: false,
      classBalance: [],
      feeds: [],
      notes: [],
      ...(await studyNamed(spec.study).preview(spec, plans, this.tools)),
    };
  }
}
