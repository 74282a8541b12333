import { summarise } from '@lobscope/ml/comparison/summary';
import { summariseCurves } from '@lobscope/ml/price/transparency/summary';
import { summariseDetections } from '@lobscope/ml/spoofing/report/summary';
import { Arg, Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Experiment } from '../experiments/experiment-types.js';
import type { Context } from '../server/context.js';
import type { BuiltReport } from './built-report.js';
import { MeanDetection } from './detection-types.js';
import { selectTables } from './export.js';
import { DetectionGroupArgs, PriceGroupArgs, selectGroups, SummaryArgs } from './report-args.js';
import { Contrast, Report, ScoreEstimates, Table } from './report-types.js';

@Resolver(() => Experiment)
export class ExperimentReportResolver {
  @FieldResolver(() => Report, { description: 'Its answer, warnings, scores with intervals, and tables.' })
  report(@Root() { id }: Experiment, @Ctx() { reports }: Context): Promise<BuiltReport> {
    return reports.of(id);
  }
}

@Resolver(() => Report)
export class ReportResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description:
      'The answer in a sentence, one for each horizon, which claims no more than its interval supports. Null until there is something to compare.',
  })
  summary(@Root() report: BuiltReport, @Args(() => SummaryArgs) question: SummaryArgs): string | null {
    const { curves, detections, scores = [], contrasts = [] } = report;
    if (curves) return summariseCurves({ ...report, curves }, question);
    return detections
      ? summariseDetections({ ...report, detections }, question)
      : summarise({ ...report, scores, contrasts }, question);
  }

  @FieldResolver(() => [ScoreEstimates], { description: 'Of the price study: each model and baseline on each group.' })
  scores(@Root() { scores }: BuiltReport, @Args(() => PriceGroupArgs) args: PriceGroupArgs): ScoreEstimates[] {
    return selectGroups(scores, args).map((each) => ({ ...each, test: each }));
  }

  @FieldResolver(() => [Contrast], {
    description: 'Of the price study. For each group, the most telling comparison comes first.',
  })
  contrasts(@Root() { contrasts }: BuiltReport, @Args(() => PriceGroupArgs) args: PriceGroupArgs): Contrast[] {
    return selectGroups(contrasts, args);
  }

  @FieldResolver(() => [MeanDetection], { description: 'Of the spoofing study: each variant on each group.' })
  detections(
    @Root() { detections }: BuiltReport,
    @Args(() => DetectionGroupArgs) args: DetectionGroupArgs,
  ): MeanDetection[] {
    return selectGroups(detections, args);
  }

  @FieldResolver(() => [Table], { description: 'Those of its tables that the paper draws as bars.' })
  figures(@Root() { tables }: BuiltReport): Table[] {
    return tables.filter(({ paperFigure }) => paperFigure);
  }

  @FieldResolver(() => [Table], { description: "The paper's tables and figures, with the baselines and controls." })
  tables(
    @Root() report: BuiltReport,
    @Arg('table', () => String, { nullable: true, description: 'The id of one table, in place of all.' })
    table: string | undefined,
    @Arg('published', () => Boolean, {
      defaultValue: false,
      description: "Adds the paper's own tables, each after its counterpart.",
    })
    published: boolean,
  ): Table[] {
    return selectTables(report, { table, published });
  }
}
