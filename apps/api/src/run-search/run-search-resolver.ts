import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { found } from '../errors.js';
import { Experiment } from '../experiments/experiment-types.js';
import { RunFilter } from '../runs/run-filter.js';
import { Run } from '../runs/run-types.js';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { ExperimentFilter } from './experiment-filter.js';
import { MAX_SORT_KEYS, RunOrder } from './run-order.js';
import { ExperimentSearch, RunChoices, RunSearch } from './search-types.js';

@Resolver(() => Run)
class RunSearchResolver {
  @Query(() => RunSearch, {
    description: 'Filters, sorts and pages the runs of every experiment. A guest must name their own, and it alone.',
  })
  searchRuns(
    @Arg('filter', () => RunFilter, { nullable: true, description: 'Without it, every run.' })
    filter: RunFilter | undefined,
    @Arg('orderBy', () => [RunOrder], {
      nullable: true,
      description: `At most ${MAX_SORT_KEYS} keys. After them comes the newest experiment first, with its runs in order.`,
    })
    orderBy: RunOrder[] | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { runSearch }: Context,
  ): RunSearch {
    return runSearch.searchRuns(filter ?? {}, orderBy ?? [], toPage(page));
  }

  @Query(() => ExperimentSearch, { description: 'Filters and pages the experiments.' })
  searchExperiments(
    @Arg('filter', () => ExperimentFilter, { nullable: true, description: 'Without it, every experiment.' })
    filter: ExperimentFilter | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { runSearch }: Context,
  ): Promise<ExperimentSearch> {
    return runSearch.searchExperiments(filter ?? {}, toPage(page));
  }

  @Query(() => RunChoices, { description: 'The names and values that `searchRuns` can filter and sort by.' })
  runChoices(
    @Arg('experimentId', () => ID, { nullable: true, description: "Only this experiment's. A guest must give theirs." })
    experimentId: string | undefined,
    @Ctx() { runSearch }: Context,
  ): RunChoices {
    return runSearch.choices(experimentId);
  }

  @FieldResolver(() => Experiment, { description: 'The experiment that it belongs to.' })
  async experiment(@Root() run: Run, @Ctx() { runSearch }: Context): Promise<Experiment> {
    return found(await runSearch.experimentOf(run), 'experiment', run.experimentId);
  }

  @FieldResolver(() => GraphQLJSONObject, {
    description:
      "Its scores and its baselines' in one flat object, under the names that filters and sorting take. Empty until it has finished.",
  })
  scores(
    @Root() { id }: Run,
    @Arg('names', () => [String], { nullable: true, description: 'Only these, such as "test.f1". By default all.' })
    names: string[] | undefined,
    @Ctx() { runSearch }: Context,
  ): Promise<Record<string, number>> {
    return runSearch.scoresOf(id, names);
  }
}

export const RUN_SEARCH_RESOLVERS = [RunSearchResolver] as const;
