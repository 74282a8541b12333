import { studyNamed } from '../experiments/studies/registry.js';
import type { AnyResult, AnySettings, Stored } from '../experiments/studies/study.js';
import type { Prisma } from '../generated/client.js';
import { stocksOf, WITH_STOCKS } from './run-stocks.js';
import type { Run } from './run-types.js';

export const WITH_STUDY_AND_STOCKS = { ...WITH_STOCKS, experiment: { select: { study: true } } } as const;

export function toRun(row: Prisma.RunGetPayload<{ include: typeof WITH_STUDY_AND_STOCKS }>): Run {
  const { study } = row.experiment;
  const settings = row.settings as AnySettings;
  const result = row.result as Stored<AnyResult> | null;
  const stocks = stocksOf(row);
  const symbols = stocks.map(({ symbol }) => symbol);
  return {
    ...row,
    study,
    stock: symbols.join('+'),
    stocks: symbols,
    sector: stocks.every(({ sector }) => sector === stocks[0].sector) ? stocks[0].sector : null,
    simulated: stocks.some(({ simulated }) => simulated),
    settings,
    seed: settings.seed,
    external: row.externalName !== null,
    progress: result ? 1 : row.step / Math.max(1, row.plannedSteps),
    cutShort: result?.stopReason === 'max-seconds',
    ...studyNamed(study).view(settings, result),
  };
}
