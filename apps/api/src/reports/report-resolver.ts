import { text } from 'node:stream/consumers';
import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import { Experiment, Grouping } from '../experiments/experiment-types.js';
import type { Context } from '../server/context.js';
import type { BuiltReport } from './built-report.js';
import { MeanDetection } from './detection-types.js';
import { exportReport, REPORT_FORMATS, selectTables } from './export.js';
import { Contrast, Report, ScoreEstimates, Table } from './report-types.js';

const PUBLISHED = { defaultValue: false, description: "Adds the paper's own tables, each after its counterpart." };
const TABLE = { nullable: true, description: 'The id of one table, in place of all.' };

const textFormat = z.enum(REPORT_FORMATS).exclude(['parquet']);

@Resolver(() => Experiment)
export class ExperimentReportResolver {
  @FieldResolver(() => Report)
  report(@Root() { id }: Experiment, @Ctx() { reports }: Context): Promise<BuiltReport> {
    return reports.of(id);
  }

  @FieldResolver(() => String, { description: "The report's notes and tables as the text of one file." })
  async export(
    @Root() { id, name }: Experiment,
    @Arg('format', () => String, { description: `One of ${textFormat.options.join(', ')}.` }) format: string,
    @Arg('table', () => String, TABLE) table: string | undefined,
    @Arg('published', () => Boolean, PUBLISHED) published: boolean,
    @Ctx() { reports }: Context,
  ): Promise<string> {
    const chosen = parseInput(z.object({ format: textFormat }), { format });
    return text(exportReport(name, await reports.of(id), { ...chosen, table, published }));
  }
}

@Resolver(() => Report)
export class ReportResolver {
  @FieldResolver(() => [ScoreEstimates], { description: 'Of the price study.' })
  scores(@Root() { scores = [] }: BuiltReport, @Arg('by', () => Grouping) by: Grouping): ScoreEstimates[] {
    return scores.filter((each) => each.by === by).map((each) => ({ ...each, test: each }));
  }

  @FieldResolver(() => [Contrast], { description: 'For each group, the most telling comparison comes first.' })
  contrasts(@Root() { contrasts = [] }: BuiltReport, @Arg('by', () => Grouping) by: Grouping): Contrast[] {
    return contrasts.filter((each) => each.by === by);
  }

  @FieldResolver(() => [MeanDetection], { description: 'Of the spoofing study.' })
  detections(@Root() { detections = [] }: BuiltReport, @Arg('by', () => Grouping) by: Grouping): MeanDetection[] {
    return detections.filter((each) => each.by === by);
  }

  @FieldResolver(() => [Table], { description: 'Those of its tables that the paper draws as bars.' })
  figures(@Root() { tables }: BuiltReport): Table[] {
    return tables.filter(({ paperFigure }) => paperFigure);
  }

  @FieldResolver(() => [Table], { description: "The paper's tables and figures, with the baselines and controls." })
  tables(
    @Root() report: BuiltReport,
    @Arg('table', () => String, TABLE) table: string | undefined,
    @Arg('published', () => Boolean, PUBLISHED) published: boolean,
  ): Table[] {
    return selectTables(report, { table, published });
  }
}
