import type { DayLeads } from '@lobscope/ml/spoofing/leads/types';
import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../../generated/client.js';
import type { Analyst } from '../../jobs/analyst.js';
import type { Alert } from '../alert-types.js';
import { onStockClock } from '../stock-clock.js';
import { describeLack, findAlertDays, readDayLeads, type AlertDay } from './alert-days.js';
import { withNames } from './broker-names.js';
import type { AlertLeads } from './lead-types.js';

const KEPT_DAYS = 32;

const NO_QUEUE = 'No broker queue is stamped during this alert, so nothing shows who sent the orders.';
const NO_MOVE =
  'No entry was seen to come and go during this alert. Its orders may have rested longer, lain beyond the end of the ' +
  'queues, or come and gone between two of them.';

/** Leads come from the queues that are stored now, so an alert has them whenever it was raised. */
export class LeadService {
  private readonly days = new LRUCache<string, DayLeads, AlertDay>({
    max: KEPT_DAYS,
    // A day that is dropped while it is being read must still reach those who wait for it.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => readDayLeads(this.prisma, this.analyst, context),
  });

  constructor(
    private readonly prisma: PrismaClient,
    private readonly analyst: Analyst,
  ) {}

  async of(alert: Alert): Promise<AlertLeads> {
    const { simulated, zone } = alert;
    const [day] = await findAlertDays(this.prisma, alert.scanId, alert);
    if (day.lack) return { absence: describeLack(day.lack, [day]), queues: 0, moves: 0, slackSeconds: null, all: [] };
    const { alerts, slackSeconds } = await this.days.forceFetch(`${day.scanStockId} ${day.queueDayId}`, {
      context: day,
    });
    const { queues, moves, leads } = alerts.find(({ id }) => id === alert.id)!;
    const described = leads.map((lead, at) => ({
      ...lead,
      simulated,
      rank: at + 1,
      firstCameAt: onStockClock(lead.firstCameNs, zone),
      lastWentAt: onStockClock(lead.lastWentNs, zone),
    }));
    const absence = queues === 0 ? NO_QUEUE : moves === 0 ? NO_MOVE : null;
    return { absence, queues, moves, slackSeconds, all: await withNames(this.prisma, described) };
  }
}
