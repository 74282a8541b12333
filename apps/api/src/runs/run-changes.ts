import DataLoader from 'dataloader';
import { isFinal } from '../database/status.js';
import type { PrismaClient } from '../generated/client.js';
import { RUNS_PER_READ, type RunReader, type VersionedRun } from './run-reader.js';
import { versionsOfExperiments, type RunVersion } from './run-versions.js';

/** Watchers that wake within this time share a look at the database, and so stay in step from then on. */
const GATHER_MS = 50;

/** Tells watchers which runs have changed. Its queries do not grow in number with the watchers. */
export class RunChanges {
  private readonly versions = new DataLoader<string, readonly RunVersion[]>(
    async (ids) => {
      const found = await versionsOfExperiments(this.prisma, [...new Set(ids)]);
      const runsOf = new Map(found.map(({ experimentId, runs }) => [experimentId, runs]));
      return ids.map((id) => runsOf.get(id) ?? []);
    },
    { cache: false, batchScheduleFn: (dispatch) => void setTimeout(dispatch, GATHER_MS) },
  );

  constructor(
    private readonly prisma: PrismaClient,
    private readonly reader: RunReader,
  ) {}

  /** All of the runs at first, and then those that have changed. Ends when they have, or the experiment is deleted. */
  async *of(experimentId: string, wakeUps: AsyncIterable<void>): AsyncGenerator<VersionedRun[], void> {
    const sentVersions = new Map<string, string>();
    const unfinished = new Set<string>();
    for await (const _ of wakeUps) {
      const versions = await this.versions.load(experimentId);
      if (versions.length === 0) return;
      const changed = versions.filter(({ id, rowVersion }) => sentVersions.get(id) !== rowVersion);
      for (let first = 0; first < changed.length; first += RUNS_PER_READ) {
        const runs = await this.reader.read(changed.slice(first, first + RUNS_PER_READ));
        for (const { id, rowVersion, status } of runs) {
          sentVersions.set(id, rowVersion);
          if (isFinal(status)) unfinished.delete(id);
          else unfinished.add(id);
        }
        yield runs;
      }
      if (unfinished.size === 0) return;
    }
  }
}
