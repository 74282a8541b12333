import type { ShareService } from '../access/share-service.js';
import type { AccountService } from '../accounts/account-service.js';
import type { Credentials } from '../accounts/identities.js';
import type { Viewer } from '../accounts/viewer.js';
import type { AlertService } from '../alerts/alert-service.js';
import type { LeadService } from '../alerts/leads/lead-service.js';
import type { RecurrenceService } from '../alerts/leads/recurrence-service.js';
import type { ScanService } from '../alerts/scan-service.js';
import type { AnnotationService } from '../annotations/annotation-service.js';
import type { AttributionService } from '../attribution/attribution-service.js';
import type { BacktestService } from '../backtests/backtest-service.js';
import type { BackupService } from '../backups/backup-service.js';
import type { BrokerService } from '../brokers/broker-service.js';
import type { ComparisonService } from '../comparisons/comparison-service.js';
import type { BinService } from '../experiments/bin-service.js';
import type { ExperimentService } from '../experiments/experiment-service.js';
import type { PreviewService } from '../experiments/preview-service.js';
import type { ScoreService } from '../experiments/score-service.js';
import type { ExplorerService } from '../explorer/explorer-service.js';
import type { ExportService } from '../exports/export-service.js';
import type { PrismaClient } from '../generated/client.js';
import type { ImportPreviewService } from '../imports/import-preview-service.js';
import type { ImportService } from '../imports/import-service.js';
import type { Monitor } from '../monitoring/monitor.js';
import type { OutlineService } from '../outlines/outline-service.js';
import type { PredictionService } from '../predictions/prediction-service.js';
import type { QualityService } from '../quality/quality-service.js';
import type { ReportService } from '../reports/report-service.js';
import type { RunSearchService } from '../run-search/run-search-service.js';
import type { RunService } from '../runs/run-service.js';
import type { DeletionService } from '../stocks/deletion-service.js';
import type { StockService } from '../stocks/stock-service.js';
import type { RetryService } from '../workers/retry-service.js';
import type { WorkerService } from '../workers/worker-service.js';

export interface Services {
  readonly prisma: PrismaClient;
  readonly stocks: StockService;
  readonly brokers: BrokerService;
  readonly attributions: AttributionService;
  readonly imports: ImportService;
  readonly experiments: ExperimentService;
  readonly previews: Pick<PreviewService, 'preview'>;
  readonly reports: ReportService;
  readonly outlines: OutlineService;
  readonly runs: RunService;
  readonly scores: ScoreService;
  readonly scans: ScanService;
  readonly alerts: AlertService;
  readonly leads: LeadService;
  readonly recurrences: RecurrenceService;
  readonly bin: BinService;
  readonly backups: BackupService;
  readonly monitor: Monitor;
  readonly shares: ShareService;
  readonly accounts: AccountService;
  readonly predictions: PredictionService;
  readonly backtests: BacktestService;
  readonly deletions: DeletionService;
  readonly quality: QualityService;
  readonly importPreviews: ImportPreviewService;
  readonly exports: ExportService;
  readonly workers: WorkerService;
  readonly retries: RetryService;
  readonly annotations: AnnotationService;
  readonly explorer: ExplorerService;
  readonly comparisons: ComparisonService;
  readonly runSearch: RunSearchService;
}

/** What resolvers work with. Only a request with a credential is ever given one. */
export interface Context extends Services {
  readonly viewer: Viewer;
  /** What named the viewer, for asking later whether it still does. */
  readonly credential: Credentials;
}
