import { encodeQueueBlock } from '@lobscope/market/book/queue-block';
import {
  inWholeSeconds,
  onceASecond,
  toQueueBlock,
  type ListedQueue,
} from '@lobscope/market/manipulation/queue-feeds.fixture';
import { findDayLeads } from '@lobscope/ml/spoofing/leads/day-leads';
import { Recurrence } from '@lobscope/ml/spoofing/leads/recurrence';
import { addTallies } from '@lobscope/ml/spoofing/leads/tallies';
import type { LeadTask, Tallies } from '@lobscope/ml/spoofing/leads/types';
import { runSpoofingStudy } from '@lobscope/ml/spoofing/run';
import { calibrate } from '@lobscope/ml/spoofing/scan/calibrate';
import { scanDay } from '@lobscope/ml/spoofing/scan/scan-day';
import { HOOKS, proposedRun, useOneThread } from '../support/in-process.js';
import { reportTarget } from '../support/report.js';
import { makeMarket, simulatedDays, stockOf, type Day, type Market } from './planted-markets.js';

const FIRST_SEED = 900;
const TRAINING_DAYS = 8;
/** The default, and the most that a scan allows, since more false alerts are a harder test of the null. */
const ALERTS_PER_DAY = { planted: 5, clean: 50 };
const PACES = [
  { title: 'The default market', speedUp: 1, markets: 10 },
  { title: '50 times as fast, about 20 events a second', speedUp: 50, markets: 5 },
];
const FEEDS: Record<string, (queues: ListedQueue[]) => ListedQueue[]> = {
  'Exact stamps': (queues) => queues,
  'Whole-second stamps': inWholeSeconds,
  'One queue a second': onceASecond,
};

type ScannedDay = Day & Pick<LeadTask, 'alerts'>;
type Span = Day['episodes'][number];

/** Counts how often each of several things held. */
class Shares {
  readonly counts = new Map<string, [held: number, tried: number]>();

  add(title: string, holds: boolean): void {
    const [held, tried] = this.counts.get(title) ?? [0, 0];
    this.counts.set(title, [held + Number(holds), tried + 1]);
  }
}

const overlap = (a: Span, b: Span): boolean => a.firstNs <= b.lastNs && b.firstNs <= a.lastNs;

/** As a scan does it, with the threshold from a day of the market's own. */
async function scan(model: Uint8Array, market: Market): Promise<Record<'planted' | 'clean', ScannedDay[]>> {
  const scanned: Record<'planted' | 'clean', ScannedDay[]> = { planted: [], clean: [] };
  for (const kind of ['planted', 'clean'] as const) {
    const alertsPerDay = ALERTS_PER_DAY[kind];
    const calibration = await calibrate(market.quietDay, { model, source: 'ownDays', alertsPerDay }, 'cpu', HOOKS);
    for (const day of market[kind]) {
      const { alerts } = await scanDay(day.stock, { model, calibration, maxAlerts: 10 * alertsPerDay }, 'cpu', HOOKS);
      scanned[kind].push({ ...day, alerts: alerts.map((alert, at) => ({ ...alert, id: String(at) })) });
    }
  }
  return scanned;
}

/** Marks each alert's first lead, and gives the tallies of all the days. */
function markAlerts(days: ScannedDay[], feed: string, market: Market, shares: Shares): Tallies {
  const tallies: Tallies = new Map();
  for (const { queues, alerts, episodes, profile } of days) {
    const found = findDayLeads({ queues: [encodeQueueBlock(toQueueBlock('', FEEDS[feed](queues)))], alerts });
    addTallies(tallies, found.tallies);
    for (const episode of episodes)
      shares.add(
        'Episodes with an alert',
        alerts.some((alert) => overlap(alert, episode)),
      );
    alerts.forEach((alert, at) => {
      const first = found.alerts[at].leads.at(0);
      const [isPlanter, standsOut] = [first?.broker === market.planter, first?.standsOut ?? false];
      if (!profile) return shares.add('Nothing planted: alerts in which somebody stands out', standsOut);
      if (!episodes.some((episode) => overlap(alert, episode))) return;
      const kinds = ['', market.isPlanterBusy ? ', one of the busiest ten' : ', any other', `, ${profile} settings`];
      for (const kind of kinds) shares.add(`Planter listed first${kind}`, isPlanter);
      if (standsOut) shares.add('Planter listed first, where the first stands out', isPlanter);
    });
  }
  return tallies;
}

function recurringIn(tallies: Tallies): number[] {
  const recurrence = new Recurrence();
  recurrence.addStock({ symbol: '', simulatedMarket: null }, tallies);
  return recurrence.rank().flatMap(({ broker, recurs }) => (recurs ? [broker] : []));
}

async function measure(model: Uint8Array, seeds: number[], speedUp: number): Promise<Shares[]> {
  const byFeed = Object.keys(FEEDS).map(() => new Shares());
  for (const seed of seeds) {
    const market = makeMarket(seed, speedUp);
    const { planted, clean } = await scan(model, market);
    Object.keys(FEEDS).forEach((feed, at) => {
      const shares = byFeed[at];
      const [withPlanter, without] = [planted, clean].map((days) =>
        recurringIn(markAlerts(days, feed, market, shares)),
      );
      shares.add('Scans in which the planter recurs', withPlanter.includes(market.planter));
      shares.add(
        'Scans in which another broker does',
        withPlanter.some((broker) => broker !== market.planter),
      );
      shares.add('Nothing planted: scans in which somebody recurs', without.length > 0);
    });
  }
  return byFeed;
}

/** One broker of each simulated market plants episodes, and a default detector, trained on another market, scans it. */
export async function benchLeads(): Promise<void> {
  await useOneThread();
  for (const { title, speedUp, markets } of PACES) {
    const stock = stockOf(simulatedDays(FIRST_SEED, TRAINING_DAYS, speedUp).flat());
    const [{ weights }] = await runSpoofingStudy([stock], [proposedRun({ seeds: [FIRST_SEED] })], 'cpu', HOOKS);
    const seeds = Array.from({ length: markets }, (_, at) => FIRST_SEED + 1 + at);
    const byFeed = await measure(weights, seeds, speedUp);

    console.log(`\n| ${title} | ${Object.keys(FEEDS).join(' | ')} |\n| --- |${' ---: |'.repeat(byFeed.length)}`);
    for (const row of [...new Set(byFeed.flatMap(({ counts }) => [...counts.keys()]))].sort()) {
      console.log(`| ${row} | ${byFeed.map(({ counts }) => counts.get(row)?.join(' of ')).join(' | ')} |`);
    }
    // A feed of one queue a second never shows some episodes, so it has no target.
    for (const [at, feed] of Object.keys(FEEDS).slice(0, 2).entries()) {
      const [first, alerts] = byFeed[at].counts.get('Planter listed first') ?? [0, 1];
      reportTarget(`${feed}: first in ${first} of ${alerts} alerts`, '9 in 10', first >= 0.9 * alerts);
    }
  }
}
