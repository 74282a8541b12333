import { Gauge } from 'prom-client';
import type { Database } from '../database/database.js';
import { Status } from '../generated/enums.js';
import { readWorkers } from '../workers/presence.js';

interface StatusCount {
  readonly status: Status;
  readonly count: number;
}

const OLDEST_WAITING = `SELECT coalesce(extract(epoch FROM now() - min(created_on)), 0)::float AS seconds
  FROM pgboss.job WHERE state < 'active'`;

/** Read from the database at each scrape, so they cover every machine's work. */
export function workGauges({ pool }: Database): Gauge[] {
  const countByStatus = async (table: 'Run' | 'Import'): Promise<StatusCount[]> =>
    (await pool.query<StatusCount>(`SELECT status, count(*)::int FROM "${table}" GROUP BY status`)).rows;
  return [
    statusGauge('lobscope_runs', 'Stored runs.', () => countByStatus('Run')),
    statusGauge('lobscope_imports', 'Imports and simulations.', () => countByStatus('Import')),
    new Gauge({
      name: 'lobscope_queue_oldest_seconds',
      help: 'The age of the oldest job that waits for a worker, or 0.',
      registers: [],
      async collect() {
        this.set((await pool.query<{ seconds: number }>(OLDEST_WAITING)).rows[0].seconds);
      },
    }),
    new Gauge({
      name: 'lobscope_workers',
      help: 'Processes that train, a server among them if it does.',
      labelNames: ['state'],
      registers: [],
      async collect() {
        const workers = (await readWorkers(pool)).filter(({ devices }) => devices.length > 0);
        for (const state of ['online', 'lost', 'stopped']) {
          this.set({ state }, workers.filter((worker) => worker.state === state).length);
        }
      },
    }),
  ];
}

function statusGauge(name: string, help: string, read: () => Promise<StatusCount[]>): Gauge {
  return new Gauge({
    name,
    help,
    labelNames: ['status'],
    registers: [],
    async collect() {
      const counts = await read();
      for (const status of Object.values(Status)) {
        this.set({ status }, counts.find((row) => row.status === status)?.count ?? 0);
      }
    },
  });
}
