import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { parseInput } from '../errors.js';
import { authorIdOf } from '../experiments/authors.js';
import type { Context } from '../server/context.js';
import { Follows } from '../server/follows.js';
import { PageArgs, toPage } from '../server/paging.js';
import { Status } from '../server/status-type.js';
import { StockFilter } from '../stocks/stock-filter.js';
import { Alert, AlertFilter } from './alert-types.js';
import type { Detector } from './detector.js';
import { DetectorFilter, ScanFilter } from './scan-filters.js';
import { MAX_STOCKS_PER_SCAN, scanSettingsSchema } from './scan-settings.js';
import { LaunchScanArgs, Scan, ScanCandidate, ScanDetector, ScannedStock } from './scan-types.js';

@Resolver(() => Scan)
export class ScanResolver {
  @Query(() => [Scan], { description: 'Scans for spoofing, the newest first.' })
  scans(
    @Args(() => ScanFilter) filter: ScanFilter,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { scans }: Context,
  ): Promise<Scan[]> {
    return scans.list(filter, toPage(page));
  }

  @Query(() => Scan, { nullable: true, description: 'One scan. Null if there is none with this id.' })
  scan(
    @Arg('id', () => ID, { description: "The scan's id." }) id: string,
    @Ctx() { scans }: Context,
  ): Promise<Scan | undefined> {
    return scans.find(id);
  }

  @Mutation(() => Scan, { description: 'Queues a job for each stock, and returns at once.' })
  launchScan(@Args(() => LaunchScanArgs) settings: LaunchScanArgs, @Ctx() { scans, viewer }: Context): Promise<Scan> {
    return scans.launch(parseInput(scanSettingsSchema, settings), authorIdOf(viewer));
  }

  @Mutation(() => Scan, { description: 'Stops the stocks that have not ended. Alerts found so far stay.' })
  cancelScan(
    @Arg('id', () => ID, { description: "The scan's id." }) id: string,
    @Ctx() { scans }: Context,
  ): Promise<Scan> {
    return scans.cancel(id);
  }

  @Follows(
    () => Scan,
    'A scan as it is now, then as it changes. Ends when it has.',
    ({ id }: { id: string }, { scans }) => scans.watch(id),
  )
  scanUpdated(@Root() scan: Scan, @Arg('id', () => ID, { description: "The scan's id." }) _id: string): Scan {
    return scan;
  }

  @FieldResolver(() => ScanDetector, { description: 'The trained run that it applies.' })
  detector(@Root() { runId }: Scan, @Ctx() { scans }: Context): Promise<Detector> {
    return scans.detectorOfScan(runId);
  }

  @FieldResolver(() => [ScannedStock], {
    description: `Each stock's part, in the order of the launch. A scan has at most ${MAX_STOCKS_PER_SCAN}.`,
  })
  async stocks(
    @Root() { id }: Scan,
    @Arg('status', () => Status, { nullable: true, description: 'Only those with this status.' })
    status: Status | undefined,
    @Ctx() { scans }: Context,
  ): Promise<ScannedStock[]> {
    return (await scans.stocksOf(id)).filter((stock) => !status || stock.status === status);
  }

  @FieldResolver(() => [Alert], { description: 'What it has found so far, the highest score first.' })
  alerts(
    @Root() { id }: Scan,
    @Args(() => AlertFilter) filter: AlertFilter,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { alerts }: Context,
  ): Promise<Alert[]> {
    return alerts.list(id, filter, toPage(page));
  }

  @FieldResolver(() => Int, { description: 'How many alerts `alerts` has on all of its pages.' })
  alertCount(
    @Root() { id }: Scan,
    @Args(() => AlertFilter) filter: AlertFilter,
    @Ctx() { alerts }: Context,
  ): Promise<number> {
    return alerts.count(id, filter);
  }
}

@Resolver(() => ScanDetector)
export class ScanDetectorResolver {
  @Query(() => [ScanDetector], { description: 'The runs that can scan, the latest to finish first.' })
  scanDetectors(
    @Args(() => DetectorFilter) filter: DetectorFilter,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { scans }: Context,
  ): Promise<Detector[]> {
    return scans.detectors(filter, toPage(page));
  }

  @Query(() => ScanDetector, {
    description: 'One run as a detector. A run that cannot scan is refused, with the reason.',
  })
  scanDetector(
    @Arg('runId', () => ID, { description: 'The id of a finished spoofing run.' }) runId: string,
    @Ctx() { scans }: Context,
  ): Promise<Detector> {
    return scans.detector(runId);
  }

  @FieldResolver(() => [ScanCandidate], {
    description: 'The stored stocks by symbol, each with whether it can be scanned.',
  })
  candidates(
    @Root() detector: Detector,
    @Args(() => StockFilter) filter: StockFilter,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { scans }: Context,
  ): Promise<ScanCandidate[]> {
    return scans.candidates(detector, filter, toPage(page));
  }
}
