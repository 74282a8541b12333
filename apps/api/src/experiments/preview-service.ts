import type { PrismaClient } from '../generated/client.js';
import type { Analyst } from '../jobs/analyst.js';
import type { StockService } from '../stocks/stock-service.js';
import { planLaunch } from './launch-plan.js';
import type { ExperimentPreview } from './preview-types.js';
import { studyNamed } from './studies/registry.js';
import type { AnySpec, PreviewTools } from './studies/study.js';

export class PreviewService {
  private readonly tools: PreviewTools;

  constructor(prisma: PrismaClient, stocks: StockService, analyst: Analyst, threads: number) {
    this.tools = { prisma, stocks, analyst, threads };
  }

  async preview(spec: AnySpec): Promise<ExperimentPreview> {
    const plan = await planLaunch(spec, this.tools.stocks);
    const { stockSets, jobs } = plan;
    return {
      stocks: stockSets.flat().map(({ symbol }) => symbol),
      runs: stockSets.length * jobs.flat().length,
      trainings: stockSets.length * jobs.length,
      estimateIsMeasured: false,
      classBalance: [],
      feeds: [],
      ...(await studyNamed(spec.study).preview(spec, plan, this.tools)),
    };
  }
}
