import { count } from '@lobscope/ml/comparison/wording';
import { Recurrence } from '@lobscope/ml/spoofing/leads/recurrence';
import { addTallies } from '@lobscope/ml/spoofing/leads/tallies';
import { FALSE_DISCOVERY_RATE, type Tallies } from '@lobscope/ml/spoofing/leads/types';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isFinal } from '../../database/status.js';
import { Refusal } from '../../errors.js';
import type { Prisma, PrismaClient } from '../../generated/client.js';
import type { Analyst } from '../../jobs/analyst.js';
import { rankAlerts } from '../alert-rows.js';
import type { Scan } from '../scan-types.js';
import { describeLack, findAlertDays, readDayLeads, type AlertDay } from './alert-days.js';
import { withNames } from './broker-names.js';
import type { RecurringBroker, ScanLeads } from './recurrence-types.js';

/** Raise it with any change to what `Recurrence` gives. */
const FORMAT_VERSION = 2;
const PATIENCE_MS = 1500;
const NOT_ENDED = 'This scan has not ended, and recurring brokers are sought in all of its alerts at once.';

/** What `ScanRecurrence.result` holds. Names are looked up afresh. */
interface Stored extends Pick<ScanLeads, 'testedBrokers'> {
  readonly brokers: Omit<RecurringBroker, 'name'>[];
}

interface Search {
  readonly progress: { readDays: number };
  readonly result: Promise<Stored>;
}

const NOTHING = {
  pending: false,
  days: 0,
  readDays: 0,
  alerts: 0,
  testedBrokers: 0,
  all: [],
  falseDiscoveryRate: FALSE_DISCOVERY_RATE,
};

const countAlerts = (days: readonly AlertDay[]): number => days.reduce((sum, { alerts }) => sum + alerts, 0);

/** Seeks a scan's recurring brokers when they are first asked for, and keeps them for as long as its days stay the same. */
export class RecurrenceService implements Disposable {
  private readonly searches = new Map<string, Search>();
  private readonly stopping = new AbortController();
  /** One scan at a time, so that a thread stays free for reports. */
  private lastSearch: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly analyst: Analyst,
  ) {}

  /** A search that takes longer than a moment goes on, and is `pending` meanwhile. */
  async of({ id, status }: Scan): Promise<ScanLeads> {
    if (!isFinal(status)) return { ...NOTHING, pending: true, absences: [NOT_ENDED] };
    const all = await findAlertDays(this.prisma, id);
    const absences = [...Map.groupBy(all, ({ lack }) => lack)].flatMap(([lack, days]) =>
      lack ? `${describeLack(lack, days)} This leaves out ${count(countAlerts(days), 'alert')}.` : [],
    );
    const days = all.filter(({ lack }) => !lack);
    const known = { ...NOTHING, absences, days: days.length, alerts: countAlerts(days) };
    if (days.length === 0) return known;

    // Days with no queues count too, since their alerts move the ranks of those that are mentioned.
    const key = createHash('sha256')
      .update(JSON.stringify([FORMAT_VERSION, all]))
      .digest('hex');
    const row = await this.prisma.scanRecurrence.findUnique({ where: { scanId: id, key } });
    const stored = (row?.result as Stored | undefined) ?? (await this.awaitSearch(id, key, days));
    if ('readDays' in stored) return { ...known, ...stored, pending: true };
    const { testedBrokers, brokers } = stored;
    return { ...known, readDays: days.length, testedBrokers, all: await withNames(this.prisma, brokers) };
  }

  async whole(scan: Scan, signal: AbortSignal): Promise<ScanLeads> {
    if (!isFinal(scan.status)) throw new Refusal('CONFLICT', `${NOT_ENDED} Wait for it, or cancel it.`);
    for (;;) {
      const leads = await this.of(scan);
      if (!leads.pending) return leads;
      signal.throwIfAborted();
    }
  }

  [Symbol.dispose](): void {
    this.stopping.abort();
  }

  private async awaitSearch(scanId: string, key: string, days: AlertDay[]): Promise<Stored | Search['progress']> {
    let search = this.searches.get(key);
    if (!search) {
      const progress = { readDays: 0 };
      search = { progress, result: this.lastSearch.then(() => this.search(scanId, key, days, progress)) };
      this.searches.set(key, search);
      // A failed one stays until somebody has been told.
      this.lastSearch = search.result.then(
        () => this.searches.delete(key),
        () => undefined,
      );
    }
    try {
      return await Promise.race([search.result, sleep(PATIENCE_MS, search.progress, { ref: false })]);
    } catch (error) {
      this.searches.delete(key);
      throw error;
    }
  }

  private async search(scanId: string, key: string, days: AlertDay[], progress: Search['progress']): Promise<Stored> {
    const recurrence = new Recurrence();
    for (const [symbol, ofStock] of Map.groupBy(days, (day) => day.symbol)) {
      const tallies: Tallies = new Map();
      for (const day of ofStock) {
        this.stopping.signal.throwIfAborted();
        addTallies(tallies, (await readDayLeads(this.prisma, this.analyst, day)).tallies);
        progress.readDays++;
      }
      // The stocks of one simulated market differ only in the number that ends their symbols.
      const simulatedMarket = ofStock[0].simulated ? symbol.replace(/-\d+$/, '') : null;
      recurrence.addStock({ symbol, simulatedMarket }, tallies);
    }
    const ranked = recurrence.rank();
    const mentioned = await rankAlerts(this.prisma, [...new Set(ranked.flatMap((each) => each.strongestAlertIds))]);
    const mentions = new Map(mentioned.map((mention) => [mention.id, mention]));
    const stored: Stored = {
      testedBrokers: recurrence.testedBrokers,
      brokers: ranked.map(({ strongestAlertIds, ...broker }, at) => ({
        ...broker,
        rank: at + 1,
        strongestAlerts: strongestAlertIds.flatMap((id) => mentions.get(id) ?? []),
      })),
    };
    const data = { key, result: stored as unknown as Prisma.InputJsonObject };
    await this.prisma.scanRecurrence.upsert({ where: { scanId }, create: { scanId, ...data }, update: data });
    return stored;
  }
}
