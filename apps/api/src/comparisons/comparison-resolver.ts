import { Arg, Args, Ctx, ID, Query, Resolver } from 'type-graphql';
import { RunCounts } from '../experiments/experiment-types.js';
import { RunFilter } from '../runs/run-filter.js';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { MAX_COMPARED_RUNS, MAX_SERIES } from './comparison-service.js';
import { Comparison } from './comparison-types.js';
import { CurveAxis, CurveMeasure, MeanCurve } from './curve-types.js';
import { MAX_CURVE_POINTS, MAX_CURVE_RUNS, MAX_MEAN_CURVES, readMeanCurves } from './mean-curves.js';
import { readScoreRows } from './score-rows.js';
import { ScoreKey, ScorePage } from './score-types.js';

const WHICH_RUNS = { nullable: true, description: 'Which runs. Without it, all of them.' };

@Resolver()
class ComparisonResolver {
  @Query(() => ScorePage, { description: "Finished runs' test scores in groups, beside the rules that learn nothing." })
  scores(
    @Arg('filter', () => RunFilter, WHICH_RUNS) filter: RunFilter | undefined,
    @Arg('by', () => [ScoreKey], {
      defaultValue: ['experiment', 'model', 'horizon'],
      description: 'There is a row for each combination of these. Read `mixes` if you leave out the model or horizon.',
    })
    by: ScoreKey[],
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { prisma }: Context,
  ): Promise<ScorePage> {
    return readScoreRows(prisma, filter ?? {}, by, toPage(page));
  }

  @Query(() => RunCounts, { description: 'Counts runs by status, cheaply enough to poll.' })
  countRuns(
    @Arg('filter', () => RunFilter, WHICH_RUNS) filter: RunFilter | undefined,
    @Ctx() { comparisons }: Context,
  ): Promise<RunCounts> {
    return comparisons.count(filter ?? {});
  }

  @Query(() => Comparison, {
    description: `Compares any runs of one study: at most ${MAX_COMPARED_RUNS} finished ones, in ${MAX_SERIES} series.`,
  })
  comparison(
    @Arg('filter', () => RunFilter, { description: 'Which runs.' }) filter: RunFilter,
    @Arg('study', () => String, { nullable: true, description: 'Which to compare, if the runs are of several.' })
    study: string | undefined,
    @Arg('without', () => [ID], { defaultValue: [], description: 'Series to leave out of the scores.' })
    without: string[],
    @Ctx() { comparisons }: Context,
  ): Promise<Comparison> {
    return comparisons.compare(filter, study, without);
  }

  @Query(() => [MeanCurve], {
    description: `A mean training curve for each list of finished runs, thinned to ${MAX_CURVE_POINTS} points.`,
  })
  meanCurves(
    @Arg('runIds', () => [[ID]], { description: `At most ${MAX_MEAN_CURVES} lists, of ${MAX_CURVE_RUNS} runs in all.` })
    runIds: string[][],
    @Arg('measure', () => CurveMeasure, { description: 'What the curves show.' }) measure: CurveMeasure,
    @Arg('along', () => CurveAxis, { defaultValue: 'epoch', description: 'What they run along.' }) along: CurveAxis,
    @Ctx() { prisma }: Context,
  ): Promise<MeanCurve[]> {
    return readMeanCurves(prisma, runIds, measure, along);
  }
}

export const COMPARISON_RESOLVERS = [ComparisonResolver] as const;
