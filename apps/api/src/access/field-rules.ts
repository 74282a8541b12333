import { ownComment, writtenComment } from '../annotations/comment-rules.js';
import {
  everyone,
  members,
  ownAttribution,
  ownDays,
  owners,
  ownExperiment,
  ownExperimentAndUploads,
  ownImport,
  ownInputUploads,
  ownParentExperiment,
  ownRun,
  ownScan,
  ownShareLink,
  ownUploads,
  people,
  sharedDownload,
  sharedExperiment,
  sharedParentExperiment,
  sharedRun,
  sharedRuns,
  type Rule,
} from './rules.js';
import { sharedFilter } from './shared-filter.js';

/** Who may use each field. One that is neither here nor in an unshared type is refused to all. */
export const FIELD_RULES: Readonly<Record<string, readonly (readonly [rule: Rule, fields: string])[]>> = {
  Query: [
    [everyone, 'studies'],
    [sharedExperiment, 'experiment'],
    [sharedRun, 'run'],
    [sharedRuns, 'runs'],
    [sharedFilter, 'searchRuns'],
    [sharedParentExperiment, 'runChoices'],
    [people, 'experiments searchExperiments deletedExperiments previewExperiment backends questions tags'],
    [people, 'scores countRuns comparison meanCurves backtest'],
    [people, 'stock stocks stockCount sectors snapshots quality deletionPlan brokers brokerQueues queuesAt bookDay'],
    [people, 'scan scans scanDetector scanDetectors alert'],
    [people, 'brokerGroupings attribution attributions attributableRuns'],
    [people, 'import columnMappings clutter'],
    [people, 'me apiTokens workers queue'],
    [ownInputUploads, 'previewImport'],
    [ownParentExperiment, 'shareLinks'],
    [owners, 'people invitations'],
  ],
  Mutation: [
    [sharedDownload, 'prepareDownload'],
    [people, 'renameMe createApiToken revokeApiToken'],
    [members, 'launchExperiment startDemo applyRun launchScan judgeAlert saveColumnMapping deleteColumnMapping'],
    // Whose days an import would replace is known, and checked, only when it is published.
    [members, 'simulateMarket'],
    [ownInputUploads, 'importBooks'],
    [ownUploads, 'discardUploads'],
    [ownImport, 'cancelImport'],
    [members, 'saveBrokerGrouping deleteBrokerGrouping launchAttribution'],
    [ownAttribution, 'cancelAttribution retryAttribution'],
    [ownDays, 'deleteDays setSector'],
    [ownExperiment, 'cancelExperiment retryExperiment deleteExperiment restoreExperiment'],
    [ownExperiment, 'renameExperiment tagExperiment setNotes'],
    [members, 'addComment'],
    [writtenComment, 'editComment'],
    [ownComment, 'deleteComment'],
    [ownParentExperiment, 'removeExternalModel createShareLink'],
    [ownExperimentAndUploads, 'scorePredictions'],
    [ownRun, 'cancelRun retryRun'],
    [ownShareLink, 'revokeShareLink'],
    [ownScan, 'cancelScan retryScan'],
    [owners, 'createInvitation revokeInvitation createResetLink changeRole removePerson'],
  ],
  Subscription: [
    [sharedExperiment, 'experimentUpdated'],
    [sharedParentExperiment, 'runUpdated'],
    [people, 'importUpdated scanUpdated'],
  ],

  // Guests reach the types below, so each field is named.
  Experiment: [
    [
      everyone,
      `createdAt export externalModels firstFinishedRun id launchedStocks name progress report runCounts runs
      scores simulated spec status study`,
    ],
    [people, 'author commentCount comments notes requestedBackend tags'],
  ],
  Run: [
    [
      everyone,
      `application backend baselines bestStep chosenTrial curve cutShort dataFingerprint detection detector
      device encoder error experiment experimentId external finishedAt flatOffset horizon id labelledTicksPerSecond logLossBits
      mode model parameters plannedSteps progress resumes scores sector seed settings simulated split startedAt
      status step stock stocks stopReason study test trainSeconds trials validation variant version warnings`,
    ],
  ],
  RunSearch: [[everyone, 'ids runs studies total unfinished']],
  RunChoices: [
    [everyone, 'scores sectors settings settingValues stocks'],
    [people, 'authors tags'],
  ],
  RunSettingName: [[everyone, 'kind name studies title']],
  RunScoreName: [[everyone, 'beside name scorerTitle studies title']],
  LaunchedStock: [[everyone, 'sector simulated symbol']],
  Study: [[everyone, 'description detectors encoders models name presets settings title']],
  ExternalModel: [[everyone, 'model name']],
  Report: [
    [
      everyone,
      'contrasts cutShort departures detections figures notes scores simulated summary tables transparencyCurves',
    ],
  ],
  RunCounts: [[everyone, 'cancelled failed finished queued running total']],
  ScoreGroup: [[everyone, 'baselines external group horizon model runs runsCutShort simulated stocks test']],
  Application: [[everyone, 'days leftOutDays runId trainedOn']],
  Baselines: [[everyone, 'majority momentum']],
  CurvePoint: [[everyone, 'epoch step trainLoss trainSeconds trial validationF1 validationLoss']],
  Detection: [[everyone, 'feed levels missingFeatures stocks test threshold unseen validation']],
  Split: [[everyone, 'by test train validation']],
  Scores: [[everyone, 'accuracy confusion f1 mcc precision recall samples']],
  Trial: [[everyone, 'batchSize diverged learningRate steps trainSeconds validationF1']],
  Choice: [[everyone, 'description name title']],
  Model: [[everyone, 'description name reads title']],
  Setting: [
    [
      everyone,
      `advanced choices default description kind list maximum minimum name presetDefaults required sweptByPreset
      title`,
    ],
  ],
  Contrast: [[everyone, 'bitsGained difference group horizon model ratio reference stocks']],
  MeanDetection: [
    [everyone, 'chosen cutShort group label runs seeds settings simulated stocks test unseen validationAucPr'],
  ],
  Table: [[everyone, 'columns horizon id labelColumns note paperFigure paperTable published rows title']],
  Note: [[everyone, 'isWarning text title']],
  ScoreEstimates: [[everyone, 'cutShort group horizon logLossBits predictor seeds simulated stocks test']],
  TransparencyCurve: [[everyone, 'cutShort gains group horizon momentumF1 seeds simulated steps stocks']],
  TransparencyStep: [[everyone, 'bits description f1 model reference']],
  TransparencyGain: [[everyone, 'bits f1 model reference']],
  StockDetection: [[everyone, 'parts splitBy symbol test']],
  Contest: [[everyone, 'episodes hiddenEpisodes model oracleAucPr rules']],
  DetectionScores: [[everyone, 'aucPr auroc events f4 positives precision prevalence recall']],
  SplitPart: [[everyone, 'classCounts droppedSamples firstDay lastDay samples']],
  Estimates: [[everyone, 'f1 precision recall']],
  Outcome: [[everyone, 'betterRule episodes gain model oracleAucPr rules']],
  TableColumn: [[everyone, 'group title']],
  TableCell: [[everyone, 'high interval low text value']],
  InjectedParts: [[everyone, 'test train validation']],
  Evaluation: [
    [
      everyone,
      `aucPr auroc deepLevels episodeRecall events f4 falseAlarmsPerHour lookAlikesFlagged positives precision
      precisionByRecall prevalence recall`,
    ],
  ],
  RuleEvaluations: [[everyone, 'quickCancels shortGaps']],
  Estimate: [[everyone, 'high low value']],
  Performance: [
    [
      everyone,
      `aucPr auroc deepLevels episodeRecall f4 falseAlarmsPerHour lookAlikesFlagged precision precisionByRecall
      prevalence recall`,
    ],
  ],
  RulePerformances: [[everyone, 'quickCancels shortGaps']],
  InjectedPart: [[everyone, 'copies episodes events firstDay lastDay prevalence']],
  MeanScores: [[everyone, 'aucPr auroc f4 precision prevalence recall']],
};

/** Every field of these is for people, and none for guests. */
export const UNSHARED_TYPES: ReadonlySet<string> = new Set(
  `Alert AlertEvidence AlertOrder AlertSpan ApiToken Author
  Backtest BacktestDay BacktestSettings EquityCurve ThresholdTrial TradeTotals TradingResult
  BookColumns BookDay BookGap BookLevel Broker
  AttributableRuns Attribution AttributionResult BrokerGroup BrokerGrouping GroupDifference MaskingEffect
  AlertLeads AlertMention BrokerLead RecurringBroker ScanLeads
  BrokerQueue ClassBalance ColumnMapping ColumnRole Comment Comparison Coverage DayQuality DayTick
  DeletedExperiment DeletionPlan DependentExperiment DependentScan ExperimentPreview ExperimentSearch Fate Import
  ImportPreview ImportedStock Invitation IssuedLink IssuedShareLink IssuedToken MeanCurve Metrics OverlayRun
  OverlayScan Person PredictedSpan PredictionColumns PreviewedColumn PreviewedFile PreviewedStock Problem
  QualityReport Question Queue QueueEntry QueuePair QueueShare RunCurve SampleDifference Scan ScanCandidate
  ScanDetector ScannedStock ScorePage ScoreRow Sector SeedScores Series SeriesScores ShareLink Snapshot Stock
  StockFeed Tag TickEvent TradingBreak TradingDay Verdict Worker WorkerDevice WorkerJob`.split(/\s+/),
);
