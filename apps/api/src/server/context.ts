import type { ExperimentService } from '../experiments/experiment-service.js';
import type { ImportService } from '../imports/import-service.js';
import type { RunService } from '../runs/run-service.js';
import type { StockService } from '../stocks/stock-service.js';

/** What resolvers work with. Only a request with a credential is ever given one, so every resolver denies by default. */
export interface Context {
  readonly stocks: StockService;
  readonly imports: ImportService;
  readonly experiments: ExperimentService;
  readonly runs: RunService;
}
