import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { guardSchema } from '../access/guard-schema.js';
import { ShareResolver } from '../access/share-resolver.js';
import { ACCOUNT_RESOLVERS } from '../accounts/account-resolver.js';
import { AlertEvidenceResolver, AlertResolver } from '../alerts/alert-resolver.js';
import { LEAD_RESOLVERS } from '../alerts/leads/lead-resolver.js';
import { ScanDetectorResolver, ScanResolver } from '../alerts/scan-resolver.js';
import { ANNOTATION_RESOLVERS } from '../annotations/annotation-resolver.js';
import { ATTRIBUTION_RESOLVERS } from '../attribution/attribution-resolver.js';
import { BacktestResolver } from '../backtests/backtest-resolver.js';
import { BrokerResolver } from '../brokers/broker-resolver.js';
import { GroupingResolver } from '../brokers/grouping-resolver.js';
import { COMPARISON_RESOLVERS } from '../comparisons/comparison-resolver.js';
import { BIN_RESOLVERS } from '../experiments/bin-resolver.js';
import { ExperimentResolver } from '../experiments/experiment-resolver.js';
import { ExplorerResolver } from '../explorer/explorer-resolver.js';
import { ExportResolver } from '../exports/export-resolver.js';
import { ImportResolver } from '../imports/import-resolver.js';
import { OutlineResolver } from '../outlines/outline-resolver.js';
import { PredictionResolver } from '../predictions/prediction-resolver.js';
import { QualityResolver } from '../quality/quality-resolver.js';
import { ExperimentReportResolver, ReportResolver } from '../reports/report-resolver.js';
import { RunWarningResolver } from '../reports/run-warning-resolver.js';
import { RUN_SEARCH_RESOLVERS } from '../run-search/run-search-resolver.js';
import { RunResolver } from '../runs/run-resolver.js';
import { DeletionResolver } from '../stocks/deletion-resolver.js';
import { StockResolver } from '../stocks/stock-resolver.js';
import { TransparencyResolver } from '../transparency/curve-resolver.js';
import { WorkerResolver } from '../workers/worker-resolver.js';

export function buildSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      StockResolver,
      BrokerResolver,
      GroupingResolver,
      ...ATTRIBUTION_RESOLVERS,
      ImportResolver,
      ExperimentResolver,
      RunResolver,
      ExperimentReportResolver,
      ReportResolver,
      OutlineResolver,
      RunWarningResolver,
      TransparencyResolver,
      ScanResolver,
      ScanDetectorResolver,
      AlertResolver,
      AlertEvidenceResolver,
      ...LEAD_RESOLVERS,
      ExportResolver,
      PredictionResolver,
      BacktestResolver,
      DeletionResolver,
      QualityResolver,
      ...ACCOUNT_RESOLVERS,
      ShareResolver,
      WorkerResolver,
      ...BIN_RESOLVERS,
      ...ANNOTATION_RESOLVERS,
      ExplorerResolver,
      ...COMPARISON_RESOLVERS,
      ...RUN_SEARCH_RESOLVERS,
    ],
    // type-graphql demands one, but uses it only for topics, and each subscription here brings its own iterator.
    pubSub: {} as PubSub,
  });
  schema.description = 'Limit order books, and the studies of them. Scores are fractions, and times are ISO 8601.';
  schema.getQueryType()!.description = 'Reads stored data and results.';
  schema.getMutationType()!.description = 'Starts work, or changes what is stored.';
  schema.getSubscriptionType()!.description =
    'Follows work over a WebSocket. Each sends the present state first, and ends when the work has.';
  return guardSchema(schema);
}
