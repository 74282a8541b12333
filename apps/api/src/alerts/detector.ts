import type { Feed } from '@lobscope/market/manipulation/tape';
import { list } from '@lobscope/ml/comparison/wording';
import { fullName } from '@lobscope/ml/spoofing/report/variants';
import type { SpoofingRunSettings } from '@lobscope/ml/spoofing/settings';
import type { SpoofingRunResult, StockResult } from '@lobscope/ml/spoofing/types';
import { found, Refusal } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import type { Stock, TradingDay } from '../stocks/stock-types.js';
import type { ScanDetector } from './scan-types.js';

/** A finished spoofing run, as a scan sees it. */
export interface Detector extends ScanDetector {
  readonly trainedStocks: readonly StockResult[];
}

const MOST_SUGGESTED_RUNS = 30;
/** Times the prevalence. */
const BARELY_OVER_CHANCE = 3;

const FEED_TITLES: Record<Feed, string> = { events: 'order events', snapshots: 'snapshots alone' };

const WITH_SOURCES = {
  experiment: { select: { name: true, study: true } },
  stocks: { select: { stock: { select: { simulated: true } } } },
} as const;

function toDetector(run: Prisma.RunGetPayload<{ include: typeof WITH_SOURCES }>): Detector {
  const settings = run.settings as SpoofingRunSettings;
  const { feed, levels, stocks, test, unseen } = run.result as unknown as Omit<SpoofingRunResult, 'weights'>;
  const simulated = run.stocks.some(({ stock }) => stock.simulated);
  const { aucPr, prevalence } = test.model;
  const warnings = [
    aucPr < BARELY_OVER_CHANCE * prevalence &&
      `This detector scored AUC-PR ${aucPr.toFixed(3)} in its test, where chance is ${prevalence.toFixed(3)}, so its alerts say little.`,
    unseen !== null &&
      unseen.model.aucPr < aucPr / 2 &&
      `This detector's AUC-PR fell from ${aucPr.toFixed(3)} to ${unseen.model.aucPr.toFixed(3)} on a slower spoofer than it trained on, so it may miss those.`,
    settings.trainingProfile !== 'randomised' &&
      'This detector trained on fixed injector settings, so it may miss a spoofer of another pace or size. ' +
        'For scanning, train one with trainingProfile "randomised".',
    simulated && 'This detector trained on simulated data, which may teach it little about a real market.',
  ];
  return {
    runId: run.id,
    experimentName: run.experiment.name,
    title: `${fullName(settings)}, seed ${settings.seed}`,
    trainedOn: stocks.map(({ symbol }) => symbol),
    trainedStocks: stocks,
    aucPr,
    warnings: warnings.filter((warning) => warning !== false),
    feed,
    levels,
    simulated,
  };
}

/** The latest to finish comes first. */
export async function findDetectors(
  prisma: PrismaClient,
  { where, ...page }: { where?: Prisma.RunWhereInput } & Partial<Page>,
): Promise<Detector[]> {
  const runs = await prisma.run.findMany({
    ...page,
    where: { AND: where, status: 'finished', experiment: { study: 'spoofing' } },
    include: WITH_SOURCES,
    orderBy: [{ finishedAt: 'desc' }, { id: 'desc' }],
  });
  return runs.map(toDetector);
}

export async function requireDetector(prisma: PrismaClient, runId: string): Promise<Detector> {
  const run = await prisma.run.findUnique({
    where: { id: runId, experiment: { deletedAt: null } },
    include: WITH_SOURCES,
  });
  if (!run && (await prisma.experiment.count({ where: { id: runId, deletedAt: null } })) > 0) {
    const choices = await findDetectors(prisma, { where: { experimentId: runId }, take: MOST_SUGGESTED_RUNS });
    const lines = choices.map(
      (each) => `\n${each.runId}  ${each.trainedOn.join(' ')}: ${each.title}, AUC-PR ${each.aucPr.toFixed(3)}`,
    );
    throw new Refusal(
      'BAD_USER_INPUT',
      `"${runId}" is an experiment. A scan needs the id of a finished spoofing run.${lines.join('')}`,
    );
  }
  const stored = found(run, 'run', runId);
  const refusal = (reason: string): Refusal =>
    new Refusal('BAD_USER_INPUT', `A scan needs a finished spoofing run, and this one ${reason}.`);
  if (stored.experiment.study !== 'spoofing') throw refusal(`belongs to the ${stored.experiment.study} study`);
  if (stored.status !== 'finished') throw refusal(stored.status === 'failed' ? 'failed' : `is ${stored.status}`);
  return toDetector(stored);
}

export function fitsDay(day: TradingDay, { feed, levels }: Detector): boolean {
  return day.levels >= levels && (feed === 'snapshots' || day.events > 0);
}

/** Why the detector cannot read all of these days of the stock, or null if it can. */
export function misfitOf({ symbol, feed }: Stock, days: readonly TradingDay[], detector: Detector): string | null {
  const trainedOn = `the detector trained on ${FEED_TITLES[detector.feed]}`;
  if (feed === 'events' && detector.feed === 'snapshots')
    return `${symbol} has ${FEED_TITLES[feed]}, and ${trainedOn}.`;
  const unfit = days.filter((day) => !fitsDay(day, detector));
  if (unfit.length === 0) return null;
  const when = unfit.length < days.length ? ` on ${list(unfit.map(({ date }) => date))}` : '';
  return detector.feed === 'events' && unfit[0].events === 0
    ? `${symbol} has ${FEED_TITLES.snapshots}${when}, and ${trainedOn}.`
    : `${symbol} has a depth of ${unfit[0].levels}${when}, and the detector reads ${detector.levels} levels a side.`;
}
