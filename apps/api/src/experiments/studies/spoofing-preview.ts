import { sum } from '@lobscope/market/arithmetic';
import { MISSING_ON_SNAPSHOTS } from '@lobscope/ml/spoofing/data/feature-names';
import type { SpoofingRunSettings, SpoofingSpec } from '@lobscope/ml/spoofing/settings';
import type { ExperimentPreview } from '../preview-types.js';
import { estimateSeconds, recentJobs } from './spoofing-time.js';
import type { LaunchPlan, PreviewTools } from './study.js';

const TEST_SHARE = 0.15;

export async function previewSpoofing(
  spec: SpoofingSpec,
  [{ stockSets, jobs }]: readonly LaunchPlan<SpoofingRunSettings>[],
  { prisma, threads }: PreviewTools,
): Promise<Partial<ExperimentPreview>> {
  const planned = stockSets.flatMap((set) => {
    const testTicks = TEST_SHARE * sum(set.map(({ ticks, unusableTicks }) => ticks - unusableTicks));
    return jobs.map(([settings]) => ({ settings, testTicks }));
  });
  const estimatedSeconds = estimateSeconds(planned, await recentJobs(prisma), threads);
  return {
    estimatedSeconds,
    estimateIsMeasured: estimatedSeconds !== undefined,
    feeds: stockSets.flatMap((set) =>
      set.map(({ symbol, feed }) => ({
        stock: symbol,
        feed,
        levels: Math.min(spec.levels, ...set.map(({ levels }) => levels)),
        missingFeatures: feed === 'snapshots' ? MISSING_ON_SNAPSHOTS : [],
      })),
    ),
  };
}
