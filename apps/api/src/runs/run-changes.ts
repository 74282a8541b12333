import { isFinal } from '../database/status.js';
import { Prisma, type PrismaClient, type Status } from '../generated/client.js';

interface RunState {
  readonly id: string;
  readonly status: Status;
  /** Differs whenever the run has news. */
  readonly mark: string;
}

/** Tells one watcher which runs of an experiment have changed. It rereads the queued ones only when their count is off. */
export class RunChanges {
  private readonly known = new Map<string, RunState>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly experimentId: string,
  ) {}

  get haveAllEnded(): boolean {
    return [...this.known.values()].every(({ status }) => isFinal(status));
  }

  /** The ids of the runs that differ from the last call's, which at first is all of them. */
  async take(): Promise<string[]> {
    if (this.known.size === 0) return this.update(await this.read('all'));
    const changed = this.update(await this.read(this.knownAs('running')));
    const queued = this.knownAs('queued');
    const count = await this.prisma.run.count({ where: { experimentId: this.experimentId, status: 'queued' } });
    if (count === queued.length) return changed;
    // Some were cancelled, or began and ended between two looks.
    const left = await this.prisma.$queryRaw<{ id: string }[]>`
      SELECT unnest(${queued}::text[]) AS id
      EXCEPT SELECT id FROM "Run" WHERE "experimentId" = ${this.experimentId} AND status = 'queued'`;
    const ids = left.map(({ id }) => id);
    return [...new Set([...changed, ...this.update(await this.read(ids))])];
  }

  /** A run may end between `take` and the read of its row. Its watcher has then heard all of its news. */
  noteSent({ id, status }: Pick<RunState, 'id' | 'status'>): void {
    if (isFinal(status)) this.known.set(id, { id, status, mark: status });
  }

  private knownAs(wanted: Status): string[] {
    return [...this.known.values()].filter(({ status }) => status === wanted).map(({ id }) => id);
  }

  private update(states: readonly RunState[]): string[] {
    const changed = states.filter(({ id, mark }) => this.known.get(id)?.mark !== mark);
    for (const state of changed) this.known.set(state.id, state);
    return changed.map(({ id }) => id);
  }

  /** Those that are running come too. */
  private read(ids: readonly string[] | 'all'): Promise<RunState[]> {
    const chosen = ids === 'all' ? Prisma.empty : Prisma.sql`AND (status = 'running' OR id = ANY(${ids}::text[]))`;
    return this.prisma.$queryRaw`
      SELECT id, status::text,
        concat_ws(' ', status, step, "plannedSteps", (SELECT count(*) FROM "CurvePoint" WHERE "runId" = "Run".id)) AS mark
      FROM "Run"
      WHERE "experimentId" = ${this.experimentId} ${chosen}
      ORDER BY position`;
  }
}
