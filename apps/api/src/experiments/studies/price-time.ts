import { plannedLabels } from '@lobscope/ml/price/preview';
import type { PriceRunSettings } from '@lobscope/ml/price/settings';
import type { PrismaClient } from '../../generated/client.js';
import { secondsOnSeats } from './seats.js';

/** Labels a second on one core, validation included, for an installation that has measured none of its own. */
const TYPICAL_RATES = { stretch: 80_000, window: 2000 };
const START_SECONDS = 0.5;
/** Shorter runs mostly measure their start. */
const MIN_MEASURED_SECONDS = 2;

interface Rate {
  readonly model: string;
  readonly regime: string;
  readonly labelsPerSecond: number;
}

/** A run that was resumed would give a wrong rate, since its clock started again. */
function recentRates(prisma: PrismaClient): Promise<Rate[]> {
  return prisma.$queryRaw<Rate[]>`
    SELECT settings->>'model' AS model, settings->>'regime' AS regime,
      sum((result->>'labelledTicksPerSecond')::float * (result->>'trainSeconds')::float)
        / sum(extract(epoch FROM "finishedAt" - "startedAt")::float) AS "labelsPerSecond"
    FROM (
      SELECT * FROM "Run" WHERE status = 'finished' AND attempt = 1 AND "requestedBackend" = 'auto'
      ORDER BY "finishedAt" DESC LIMIT 200
    ) recent
    WHERE (result->>'trainSeconds')::float >= ${MIN_MEASURED_SECONDS}
    GROUP BY 1, 2`;
}

export async function estimateTime(
  prisma: PrismaClient,
  runs: readonly { settings: PriceRunSettings; trainSamples: number }[],
  threads: number,
): Promise<{ estimatedSeconds: number; estimateIsMeasured: boolean }> {
  const rates = await recentRates(prisma);
  const rateOf = ({ model, regime }: PriceRunSettings): Rate | undefined =>
    rates.find((rate) => rate.model === model && rate.regime === regime);
  const seconds = runs.map(({ settings, trainSamples }) => {
    const training =
      plannedLabels(settings, trainSamples) / (rateOf(settings)?.labelsPerSecond ?? TYPICAL_RATES[settings.regime]);
    return START_SECONDS + Math.min(training, settings.maxSeconds ?? Infinity);
  });
  return {
    estimatedSeconds: secondsOnSeats(seconds, threads),
    estimateIsMeasured: runs.every(({ settings }) => rateOf(settings)),
  };
}
