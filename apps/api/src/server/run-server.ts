import 'reflect-metadata';
import { join } from 'node:path';
import { surveyGpus } from '../../../../bin/launcher/nvidia.mjs';
import { ShareService } from '../access/share-service.js';
import { AccountService } from '../accounts/account-service.js';
import { AlertService } from '../alerts/alert-service.js';
import { LeadService } from '../alerts/leads/lead-service.js';
import { RecurrenceService } from '../alerts/leads/recurrence-service.js';
import { ScanService } from '../alerts/scan-service.js';
import { AnnotationService } from '../annotations/annotation-service.js';
import { AttributionService } from '../attribution/attribution-service.js';
import { BacktestService } from '../backtests/backtest-service.js';
import { BackupService } from '../backups/backup-service.js';
import { BrokerService } from '../brokers/broker-service.js';
import { ComparisonService } from '../comparisons/comparison-service.js';
import type { Configuration } from '../configuration.js';
import { openDatabase } from '../database/database.js';
import type { EmbeddedDatabase } from '../database/embedded.js';
import { vacuumRegularly } from '../database/vacuum.js';
import { BinService } from '../experiments/bin-service.js';
import { ExperimentService } from '../experiments/experiment-service.js';
import { PreviewService } from '../experiments/preview-service.js';
import { ScoreService } from '../experiments/score-service.js';
import type { AnySpec } from '../experiments/studies/study.js';
import { ExplorerService } from '../explorer/explorer-service.js';
import { ExportService } from '../exports/export-service.js';
import { ImportPreviewService } from '../imports/import-preview-service.js';
import { ImportService } from '../imports/import-service.js';
import { failAbandonedImports } from '../imports/sweep.js';
import { Uploads } from '../imports/uploads.js';
import { Analyst } from '../jobs/analyst.js';
import { hasUnfinishedRows } from '../jobs/job-rows.js';
import { RunQueue, type Executor } from '../jobs/run-queue.js';
import { Monitor } from '../monitoring/monitor.js';
import { OutlineService } from '../outlines/outline-service.js';
import { PredictionService } from '../predictions/prediction-service.js';
import { QualityService } from '../quality/quality-service.js';
import { ReportService } from '../reports/report-service.js';
import { RunSearchService } from '../run-search/run-search-service.js';
import { RunService } from '../runs/run-service.js';
import { DeletionService } from '../stocks/deletion-service.js';
import { StockService } from '../stocks/stock-service.js';
import { RetryService } from '../workers/retry-service.js';
import { startWorker } from '../workers/start-worker.js';
import { Supervisor } from '../workers/supervisor.js';
import { WorkerService } from '../workers/worker-service.js';
import { relayServerChanges } from './change-relay.js';
import { Changes, WORKER_TOPICS } from './changes.js';
import { listen, type Address } from './listener.js';

export interface RunningServer {
  readonly url: string;
  readonly token: string;
  /** Whether it has clients, imports, runs, scans or attributions. */
  isBusy(): Promise<boolean>;
}

/** Puts the parts together, serves for as long as `whileServing` takes, and takes them apart in reverse order. */
export async function runServer(
  configuration: Configuration,
  source: EmbeddedDatabase | string,
  address: Address,
  whileServing: (server: RunningServer) => Promise<void>,
): Promise<void> {
  const { home, publicUrl } = configuration;
  const surveying = surveyGpus();
  await using database = await openDatabase(source);
  const { prisma } = database;
  using _vacuum = database.isEmbedded ? vacuumRegularly(database.pool) : undefined;
  // No other server can be using the embedded database, so what is unfinished in it has been abandoned.
  if (database.isEmbedded) await failAbandonedImports(prisma, new Date());

  const changes = new Changes();
  await using _relay = typeof source === 'string' ? relayServerChanges(changes, source) : undefined;
  const parts = { configuration, database, changes };
  const uploads = await Uploads.open(join(home, 'uploads'));
  await using queue = await RunQueue.open(database, changes);
  if (database.isEmbedded) await Supervisor.takeOver(database, queue);
  await using worker = await startWorker(parts, queue, { gpus: (await surveying).gpus, isServer: true });
  await using _supervisor = new Supervisor(database, queue, changes);
  const workers = new WorkerService(database, queue);
  const everywhere = (executor: Executor): Pick<Executor, 'abort'> => ({
    abort(id) {
      executor.abort(id);
      changes.publish(WORKER_TOPICS.cancelled);
    },
  });
  await using imports = new ImportService(database, uploads, changes);
  await using analyst = new Analyst(configuration.warmsUp);
  using recurrences = new RecurrenceService(prisma, analyst);
  const stocks = new StockService(prisma);
  const experiments = new ExperimentService(prisma, stocks, queue);
  const runs = new RunService(prisma, queue, everywhere(worker.executors.runs), changes);
  const shares = new ShareService(parts);
  using accounts = new AccountService(parts, shares);
  const monitor = new Monitor(parts);
  await using backups = new BackupService(parts, queue);
  await using bin = new BinService(parts, runs);
  const predictions = new PredictionService({ prisma, stocks, uploads, queue });
  await using backtests = new BacktestService({ prisma, predictions });
  const services = {
    prisma,
    accounts,
    shares,
    monitor,
    backups,
    bin,
    stocks,
    imports,
    brokers: new BrokerService(prisma, stocks),
    attributions: new AttributionService(prisma, queue, everywhere(worker.executors.attributions)),
    experiments,
    workers,
    retries: new RetryService(parts, queue),
    previews: {
      preview: async (spec: AnySpec) =>
        new PreviewService(prisma, stocks, analyst, await workers.seats()).preview(spec),
    },
    runs,
    scores: new ScoreService(prisma, experiments),
    reports: new ReportService(prisma, analyst),
    outlines: new OutlineService(prisma, changes),
    scans: new ScanService(prisma, stocks, queue, everywhere(worker.executors.scans), changes),
    alerts: new AlertService(prisma),
    leads: new LeadService(prisma, analyst),
    recurrences,
    predictions,
    backtests,
    deletions: new DeletionService(prisma, stocks),
    quality: new QualityService(prisma, stocks, analyst),
    importPreviews: new ImportPreviewService(prisma, uploads),
  };
  using exportService = new ExportService(services);
  const built = { ...services, ...parts, analyst };
  await using explorer = new ExplorerService(built);
  const context = {
    ...services,
    exports: exportService,
    runSearch: new RunSearchService(built),
    comparisons: new ComparisonService(built),
    explorer,
    annotations: new AnnotationService(built),
  };

  await using listener = await listen(address, { context, uploads, publicUrl });
  // The first page would otherwise wait for the sign-in library. A failure shows again then.
  if (configuration.warmsUp) accounts.sessions().catch(() => undefined);
  await whileServing({
    url: listener.url,
    token: accounts.homeToken,
    isBusy: async () => (await hasUnfinishedRows(database.pool)) || imports.isBusy || listener.hasClients(),
  });
}
