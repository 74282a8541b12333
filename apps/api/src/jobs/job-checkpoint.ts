import type { CurvePoint, RunProgress } from '@lobscope/ml/study/run-hooks';
import { randomUUID } from 'node:crypto';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { log } from '../log.js';
import { deletePages, PAGE_KEY } from './checkpoint-sweeper.js';
import type { ClaimedRuns } from './claimed-runs.js';
import type { CheckpointKeeper } from './trainer.js';

/** What the runs show of their training. */
interface Shown {
  readonly step: number;
  readonly plannedSteps: number;
  readonly curve: CurvePoint[];
}

interface Save {
  readonly id: string;
  /** As its first page came. Training goes on while the others follow. */
  readonly shown: Shown;
  pages: number;
  hasFailed?: boolean;
}

const AT_THE_START: Shown = { step: 0, plannedSteps: 0, curve: [] };

/**
 * One attempt's use of its job's checkpoint. Each save writes pages of its own, and counts only once the checkpoint's row
 * names it. That takes the fence, so an attempt that has lost its runs can do no harm.
 */
export class JobCheckpoint {
  /** How often the job has gone on from a checkpoint, this attempt included. */
  resumes = 0;
  private shown = AT_THE_START;
  private saving?: Save;

  /** `runId` is the job's first run, even where that has ended. */
  constructor(
    private readonly prisma: PrismaClient,
    private readonly claimed: ClaimedRuns,
    private readonly runId: string,
  ) {}

  /** Only a checkpoint that was stored under the same `origin` is offered. */
  keeper(origin: string, intervalSeconds: number): CheckpointKeeper {
    return {
      intervalSeconds,
      savedPages: () => this.savedPages(origin),
      onStart: (isResumed) => this.start(isResumed),
      storePage: (page, isLast) => this.storePage(page, isLast, origin),
    };
  }

  note({ step, plannedSteps, point }: RunProgress): void {
    this.shown = { step, plannedSteps, curve: point ? [...this.shown.curve, point] : this.shown.curve };
  }

  /** Where the next attempt is likely to begin. */
  async keptStep(): Promise<number> {
    const row = await this.prisma.checkpoint.findUnique({ where: { runId: this.runId } });
    return (row?.shown as Shown | null | undefined)?.step ?? 0;
  }

  private get isFirstAttempt(): boolean {
    return this.claimed.runs.every(({ attempt }) => attempt === 1);
  }

  private async *savedPages(origin: string): AsyncGenerator<Uint8Array> {
    const { prisma, runId } = this;
    const row = this.isFirstAttempt ? null : await prisma.checkpoint.findUnique({ where: { runId } });
    this.resumes = row?.resumes ?? 0;
    if (!row?.saveId || row.origin !== origin) return;
    this.shown = row.shown as unknown as Shown;
    // The trainer's checksum tells whether they were all there.
    for (let position = 0; ; position++) {
      const where = { runId_saveId_position: { runId, saveId: row.saveId, position } };
      const page = await prisma.checkpointPage.findUnique({ where });
      if (!page) return;
      yield page.data;
    }
  }

  /** Takes the runs' progress and curves back to where training begins. */
  private async start(isResumed: boolean): Promise<void> {
    if (this.isFirstAttempt) return;
    if (isResumed) {
      const update = { where: { runId: this.runId }, data: { resumes: ++this.resumes } };
      await this.claimed.writeShared((transaction) => transaction.checkpoint.updateMany(update));
    } else {
      this.shown = AT_THE_START;
    }
    const { step, plannedSteps, curve } = this.shown;
    await this.claimed.write(() => ({ step, plannedSteps, curve: { deleteMany: {}, createMany: { data: curve } } }));
  }

  /** A save that fails leaves the last one in place, and the run goes on. */
  private async storePage(page: Uint8Array, isLast: boolean, origin: string): Promise<void> {
    const { prisma, runId } = this;
    const saving = this.saving ?? { id: randomUUID(), shown: this.shown, pages: 0 };
    this.saving = isLast ? undefined : saving;
    if (saving.hasFailed || this.claimed.signal.aborted) return;
    const [saveId, position] = [saving.id, saving.pages++];
    try {
      if (position === 0) await prisma.checkpoint.createMany({ data: { runId }, skipDuplicates: true });
      await prisma.checkpointPage.createMany({ data: { runId, saveId, position, data: new Uint8Array(page) } });
      if (isLast) await this.adopt(saving, origin);
    } catch (err) {
      saving.hasFailed = true;
      log.warn({ err, runId }, 'A checkpoint was not stored.');
    }
  }

  private async adopt({ id: saveId, shown }: Save, origin: string): Promise<void> {
    const { prisma, runId } = this;
    const data = { saveId, origin, shown: shown as unknown as Prisma.InputJsonObject };
    // Listed under the fence, so that they include none of a successor's.
    const outdated = await this.claimed.writeShared(async (transaction) => {
      await transaction.checkpoint.updateMany({ where: { runId }, data });
      return transaction.checkpointPage.findMany({ where: { runId, saveId: { not: saveId } }, select: PAGE_KEY });
    });
    await deletePages(prisma, outdated ?? []);
  }
}
