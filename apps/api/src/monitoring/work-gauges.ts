import { Gauge } from 'prom-client';
import type { PrismaClient } from '../generated/client.js';
import { Status } from '../generated/enums.js';

type StatusCounts = readonly { status: Status; _count: number }[];

/** Read from the database at each scrape, so they cover every machine's work. */
export function workGauges(prisma: PrismaClient): Gauge[] {
  return [
    statusGauge('lobscope_runs', 'Stored runs.', () => prisma.run.groupBy({ by: 'status', _count: true })),
    statusGauge('lobscope_imports', 'Imports and simulations.', () =>
      prisma.import.groupBy({ by: 'status', _count: true }),
    ),
  ];
}

function statusGauge(name: string, help: string, read: () => Promise<StatusCounts>): Gauge {
  return new Gauge({
    ...{ name, help, labelNames: ['status'], registers: [] },
    async collect() {
      const counts = await read();
      for (const status of Object.values(Status)) {
        this.set({ status }, counts.find((count) => count.status === status)?._count ?? 0);
      }
    },
  });
}
