import { Refusal } from '../errors.js';
import type { Experiment, Prisma, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { MAX_TAGS, tagSpelling } from './annotation-inputs.js';
import type { Tag } from './annotation-types.js';
import { Comments } from './comments.js';
import { withLockedExperiment } from './locked-experiment.js';

/** What people write about experiments. Those in the bin keep theirs, and cannot be changed. */
export class AnnotationService {
  readonly comments: Comments;
  private readonly prisma: PrismaClient;

  constructor({ prisma }: { prisma: PrismaClient }) {
    this.prisma = prisma;
    this.comments = new Comments(prisma);
  }

  tags(search: string, { take, skip }: Page): Promise<Tag[]> {
    return this.prisma.$queryRaw`
      SELECT tag AS name, count(*)::int AS experiments FROM "Experiment", unnest(tags) AS tag
      WHERE "deletedAt" IS NULL AND strpos(tag, ${tagSpelling(search)}) > 0
      GROUP BY tag ORDER BY experiments DESC, tag COLLATE "C" LIMIT ${take} OFFSET ${skip}`;
  }

  rename(id: string, name: string): Promise<Experiment> {
    return this.change(id, () => ({ name }));
  }

  retag(id: string, { add, remove }: { add: string[]; remove: string[] }): Promise<Experiment> {
    return this.change(id, (before) => {
      const tags = [...new Set([...before.tags.filter((tag) => !remove.includes(tag)), ...add])].sort();
      if (tags.length <= MAX_TAGS) return { tags };
      throw new Refusal('BAD_USER_INPUT', `An experiment has at most ${MAX_TAGS} tags. Remove some first.`);
    });
  }

  /** Notes that are already as asked are no conflict, so that a call can be repeated. */
  setNotes(id: string, { notes, replacing }: { notes: string; replacing: string }): Promise<Experiment> {
    return this.change(id, (before) => {
      if (before.notes === replacing || before.notes === notes) return { notes };
      throw new Refusal(
        'CONFLICT',
        'The stored notes are not those that these were to replace, so nothing was saved. Read them again, and give them as `replacing`.',
      );
    });
  }

  private change(id: string, changes: (before: Experiment) => Prisma.ExperimentUpdateInput): Promise<Experiment> {
    return withLockedExperiment(this.prisma, id, (transaction, before) =>
      transaction.experiment.update({ where: { id }, data: changes(before) }),
    );
  }
}
