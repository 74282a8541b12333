import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { found } from '../errors.js';
import { Run } from '../runs/run-types.js';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { Status } from '../server/status-type.js';
import { Author } from './author-type.js';
import { authorIdOf } from './authors.js';
import { startDemo } from './demo.js';
import { Experiment, Grouping, RunCounts, ScoreGroup } from './experiment-types.js';
import { LaunchArgs, parseLaunchOptions } from './launch-args.js';
import { ExperimentPreview } from './preview-types.js';
import { fitQuestions } from './questions/fit-questions.js';
import { DESCRIBED_STUDIES, ExperimentSpec, parseSpec } from './spec-input.js';
import { specShownTo } from './shown-spec.js';
import { Question, Study } from './study-types.js';

const EXPERIMENT_ID = { description: "The experiment's id." };

@Resolver(() => Experiment)
export class ExperimentResolver {
  @Query(() => [Study], {
    description: 'The kinds of experiment, with their settings, models, encoders and detectors.',
  })
  studies(): Study[] {
    return DESCRIBED_STUDIES;
  }

  @Query(() => [Question], {
    description:
      'Questions to start from, each fitted to the given stocks and sectors, or else to all that are stored.',
  })
  questions(
    @Arg('stocks', () => [String], { nullable: true, description: 'Symbols.' }) stocks: string[] | undefined,
    @Arg('sectors', () => [String], { nullable: true, description: 'Adds every stock of these sectors.' })
    sectors: string[] | undefined,
    @Ctx() context: Context,
  ): Promise<Question[]> {
    return fitQuestions(context, { stocks, sectors });
  }

  @Query(() => [Experiment], { description: 'All that are not in the bin, the newest first.' })
  experiments(@Args(() => PageArgs) page: PageArgs, @Ctx() { experiments }: Context): Promise<Experiment[]> {
    return experiments.list(toPage(page));
  }

  @Query(() => Experiment, { nullable: true, description: 'Null if there is none with this id, or it is in the bin.' })
  experiment(
    @Arg('id', () => ID, EXPERIMENT_ID) id: string,
    @Ctx() { experiments }: Context,
  ): Promise<Experiment | null> {
    return experiments.find(id);
  }

  @Query(() => [String], { description: 'The names that `launchExperiment` takes as its backend.' })
  backends(): readonly string[] {
    return BACKENDS;
  }

  @Query(() => ExperimentPreview, { description: 'Checks a spec and says what it would do, without launching it.' })
  previewExperiment(
    @Arg('spec', () => ExperimentSpec, { description: 'As `launchExperiment` takes it.' }) spec: ExperimentSpec,
    @Ctx() { previews }: Context,
  ): Promise<ExperimentPreview> {
    return previews.preview(parseSpec(spec));
  }

  @Mutation(() => Experiment, {
    description: 'Simulates a market, which takes a few seconds, and launches a short study of it.',
  })
  startDemo(@Ctx() context: Context): Promise<Experiment> {
    return startDemo(context);
  }

  @Mutation(() => Experiment, { description: 'Queues the runs of a spec, and returns at once.' })
  launchExperiment(
    @Args(() => LaunchArgs) args: LaunchArgs,
    @Ctx() { experiments, viewer }: Context,
  ): Promise<Experiment> {
    return experiments.launch(parseSpec(args.spec), parseLaunchOptions(args, authorIdOf(viewer)));
  }

  @Mutation(() => Experiment, { description: 'Stops every run of an experiment that has not ended.' })
  async cancelExperiment(
    @Arg('id', () => ID, EXPERIMENT_ID) id: string,
    @Ctx() { experiments, runs }: Context,
  ): Promise<Experiment> {
    await runs.cancel({ experimentId: id });
    return found(await experiments.find(id), 'experiment', id);
  }

  @FieldResolver(() => GraphQLJSONObject, {
    description:
      "The spec, with the defaults that depend on no preset or model. `lobscope run` takes it as it is, unless it has an `appliedRun`. A guest's has no `brokerGrouping`.",
  })
  spec(@Root() { spec }: Experiment, @Ctx() { viewer }: Context): object {
    return specShownTo(viewer, spec);
  }

  @FieldResolver(() => Author, { description: 'Who launched it.' })
  author(@Root() experiment: Experiment, @Ctx() { experiments }: Context): Promise<Author> {
    return experiments.authorOf(experiment);
  }

  @FieldResolver(() => Status, {
    description: 'Once every run has ended: failed if any did, else cancelled if any was.',
  })
  status(@Root() { id }: Experiment, @Ctx() { experiments }: Context): Promise<Status> {
    return experiments.status(id);
  }

  @FieldResolver(() => Boolean, { description: 'Whether any of its data is simulated.' })
  simulated(@Root() { id }: Experiment, @Ctx() { experiments }: Context): Promise<boolean> {
    return experiments.isSimulated(id);
  }

  @FieldResolver(() => String, { description: 'The backend that its launch asked for, or "auto" for the best.' })
  requestedBackend(@Root() { id }: Experiment, @Ctx() { experiments }: Context): Promise<string> {
    return experiments.requestedBackend(id);
  }

  @FieldResolver(() => RunCounts, { description: 'How many of its runs have each status.' })
  runCounts(@Root() { id }: Experiment, @Ctx() { experiments }: Context): Promise<RunCounts> {
    return experiments.runCounts(id);
  }

  @FieldResolver(() => [Run], { description: 'Its runs, in the order of the launch: by stock, settings and seed.' })
  runs(
    @Root() { id }: Experiment,
    @Arg('limit', () => Int, { nullable: true, description: 'At most 1000. Without it, all of them.' })
    limit: number | undefined,
    @Arg('offset', () => Int, { nullable: true, description: 'How many to skip.' }) offset: number | undefined,
    @Ctx() { runs }: Context,
  ): Promise<Run[]> {
    const { skip, take } = toPage({ limit, offset });
    return runs.ofExperiment(id, limit ? { skip, take } : { skip });
  }

  @FieldResolver(() => Run, { nullable: true, description: 'The first in order of those that have finished.' })
  firstFinishedRun(@Root() { id }: Experiment, @Ctx() { runs }: Context): Promise<Run | undefined> {
    return runs.firstFinished(id);
  }

  @FieldResolver(() => [ScoreGroup], {
    description: 'The test scores of its finished price runs, beside the baselines.',
  })
  scores(
    @Root() { id }: Experiment,
    @Arg('by', () => Grouping, { description: 'Which stocks are scored together.' }) by: Grouping,
    @Ctx() { scores }: Context,
  ): Promise<ScoreGroup[]> {
    return scores.of(id, by);
  }
}
