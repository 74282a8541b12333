import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { BookColumns, BookDay, ColumnRange, DayChoice, DayTick } from './day-types.js';
import { PREDICTION_WAIT_MS } from './limits.js';
import { AlertSpan, OverlayRun, OverlayScan, PredictionColumns } from './overlay-types.js';

@Resolver(() => BookDay)
export class ExplorerResolver {
  @Query(() => BookDay, { nullable: true, description: "A day of a stock's books. Null where none are stored." })
  bookDay(@Args(() => DayChoice) choice: DayChoice, @Ctx() { explorer }: Context): Promise<BookDay | undefined> {
    return explorer.findDay(choice);
  }

  @FieldResolver(() => BookColumns, { description: 'Its depth and mid-price over a range, thinned to columns.' })
  columns(
    @Root() day: BookDay,
    @Args(() => ColumnRange) range: ColumnRange,
    @Ctx() { explorer }: Context,
  ): Promise<BookColumns> {
    return explorer.columns(day, range);
  }

  @FieldResolver(() => DayTick, { description: 'One of its ticks.' })
  tick(
    @Root() day: BookDay,
    @Arg('number', () => Int, {
      nullable: true,
      description: "From 1. By default the last tick at or before the day's `time` argument, or else the first.",
    })
    number: number | null | undefined,
    @Ctx() { explorer }: Context,
  ): Promise<DayTick> {
    return explorer.tick(day, number ?? undefined);
  }

  @FieldResolver(() => [OverlayRun], { description: "Its stock's finished price runs, the newest experiment first." })
  runs(
    @Root() day: BookDay,
    @Arg('id', () => ID, { nullable: true, description: 'Only this run.' }) id: string | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { explorer }: Context,
  ): Promise<OverlayRun[]> {
    return explorer.runs(day, { id: id ?? null, ...toPage(page) });
  }

  @FieldResolver(() => PredictionColumns, {
    nullable: true,
    description:
      "A run's test predictions over a range, thinned to columns. They are made again from its weights: null means " +
      `that they were not ready within ${PREDICTION_WAIT_MS / 1000} s, so ask again.`,
  })
  predictions(
    @Root() day: BookDay,
    @Arg('run', () => ID, { description: 'A finished price run that was tested on this day.' }) run: string,
    @Args(() => ColumnRange) range: ColumnRange,
    @Ctx() { explorer }: Context,
  ): Promise<PredictionColumns | undefined> {
    return explorer.predictions(day, run, range);
  }

  @FieldResolver(() => [OverlayScan], { description: "Its stock's scans, the newest first." })
  scans(
    @Root() day: BookDay,
    @Arg('id', () => ID, { nullable: true, description: 'Only this scan.' }) id: string | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { explorer }: Context,
  ): Promise<OverlayScan[]> {
    return explorer.scans(day, { id: id ?? null, ...toPage(page) });
  }

  @FieldResolver(() => [AlertSpan], { description: "A scan's alerts on this day, the highest score first." })
  alerts(
    @Root() day: BookDay,
    @Arg('scan', () => ID, { description: 'One of its `scans`. Any other has no alerts here.' }) scan: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { explorer }: Context,
  ): Promise<AlertSpan[]> {
    return explorer.alerts(day, scan, toPage(page));
  }
}
