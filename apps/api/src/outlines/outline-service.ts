import DataLoader from 'dataloader';
import { batchBy } from '../database/batching.js';
import type { Experiment } from '../experiments/experiment-types.js';
import type { PrismaClient } from '../generated/client.js';
import type { Changes } from '../server/changes.js';
import type { LaunchedStock } from './outline-types.js';

/** Watchers that wake within this time share a look at the database, and so stay in step from then on. */
const GATHER_MS = 100;

interface Advance {
  readonly id: string;
  readonly runs: number;
  readonly queued: number;
  readonly running: number;
  /** The running runs' shares of their planned steps, summed. */
  readonly trained: number;
}

/** What can be said of a whole experiment without reading its runs. */
export class OutlineService {
  readonly stocksOf: (experimentId: string) => Promise<LaunchedStock[]> = batchBy<
    LaunchedStock & { experimentId: string }
  >(
    ({ experimentId }) => experimentId,
    (ids) => this.prisma.$queryRaw`
      SELECT "experimentId", symbol, sector, simulated FROM "ExperimentStock" JOIN "Stock" ON id = "stockId"
      WHERE "experimentId" = ANY(${ids}::text[]) ORDER BY symbol`,
  );

  private readonly advances = batchBy<Advance>(
    ({ id }) => id,
    (ids) => this.prisma.$queryRaw`
      SELECT id, counts.*, (
        SELECT coalesce(sum(least(1, step::float8 / greatest(1, "plannedSteps"))), 0) FROM "Run"
        WHERE "experimentId" = experiment.id AND status = 'running'
      ) AS trained
      FROM "Experiment" experiment, LATERAL (
        SELECT count(*)::int AS runs, count(*) FILTER (WHERE status = 'queued')::int AS queued,
          count(*) FILTER (WHERE status = 'running')::int AS running
        FROM "Run" WHERE "experimentId" = experiment.id
      ) counts
      WHERE id = ANY(${ids}::text[]) AND "deletedAt" IS NULL`,
  );

  private readonly gathered = new DataLoader<string, Advance[]>((ids) => Promise.all(ids.map(this.advances)), {
    cache: false,
    batchScheduleFn: (dispatch) => void setTimeout(dispatch, GATHER_MS),
  });

  constructor(
    private readonly prisma: PrismaClient,
    private readonly changes: Changes,
  ) {}

  async progressOf(experimentId: string): Promise<number> {
    const advance = (await this.advances(experimentId)).at(0);
    if (!advance?.runs) return 0;
    const { runs, queued, running, trained } = advance;
    return (runs - queued - running + trained) / runs;
  }

  /** Yields at once, and then whenever its runs have moved on. Ends when they have, or the experiment is deleted. */
  watch(experimentId: string, find: (id: string) => Promise<Experiment | null>): AsyncIterableIterator<Experiment> {
    const { gathered } = this;
    return this.changes.watch(experimentId, async function* (wakeUps) {
      let sent: string | undefined;
      for await (const _ of wakeUps) {
        const advance = (await gathered.load(experimentId)).at(0);
        if (!advance) return;
        if (JSON.stringify(advance) === sent) continue;
        sent = JSON.stringify(advance);
        const experiment = await find(experimentId);
        if (experiment) yield experiment;
        if (advance.queued + advance.running === 0) return;
      }
    });
  }
}
