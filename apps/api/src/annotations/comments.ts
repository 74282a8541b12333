import { formatCount } from '@lobscope/market/wording';
import { batchBy } from '../database/batching.js';
import { found, Refusal } from '../errors.js';
import { AUTHOR } from '../experiments/authors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import { MAX_COMMENTS } from './annotation-inputs.js';
import type { Comment } from './annotation-types.js';
import { withLockedExperiment } from './locked-experiment.js';

const WITH_AUTHOR = { include: { author: AUTHOR } } as const;

const outsideBin = (id: string): Prisma.CommentWhereInput => ({ id, experiment: { deletedAt: null } });

export class Comments {
  /** A key is the JSON of an experiment's id and a page, so that one query serves any mix of pages. */
  private readonly pages = batchBy<Comment & { key: string }>(
    ({ key }) => key,
    (keys) => this.prisma.$queryRaw`
      SELECT key, page.*, json_build_object('id', author.id, 'name', author.name) AS author
      FROM unnest(${keys}::text[]) AS key
      CROSS JOIN LATERAL (
        SELECT * FROM "Comment" WHERE "experimentId" = key::json ->> 'id' ORDER BY "createdAt" DESC, id DESC
        LIMIT (key::json ->> 'take')::int OFFSET (key::json ->> 'skip')::int
      ) page
      JOIN "User" author ON author.id = page."authorId"
      ORDER BY page."createdAt" DESC, page.id DESC`,
  );

  private readonly counts = batchBy<{ experimentId: string; _count: number }>(
    ({ experimentId }) => experimentId,
    async (ids) => {
      const where = { experimentId: { in: ids } };
      const counts = await this.prisma.comment.groupBy({ by: 'experimentId', where, _count: true });
      return counts;
    },
  );

  constructor(private readonly prisma: PrismaClient) {}

  /** The newest first. */
  of(experimentId: string, page: Page): Promise<Comment[]> {
    return this.pages(JSON.stringify({ id: experimentId, ...page }));
  }

  async countOf(experimentId: string): Promise<number> {
    return (await this.counts(experimentId)).at(0)?._count ?? 0;
  }

  add(experimentId: string, authorId: string, text: string): Promise<Comment> {
    return withLockedExperiment(this.prisma, experimentId, async (transaction) => {
      if ((await transaction.comment.count({ where: { experimentId } })) >= MAX_COMMENTS) {
        throw new Refusal('TOO_LARGE', `An experiment has at most ${formatCount(MAX_COMMENTS)} comments.`);
      }
      return transaction.comment.create({ data: { experimentId, authorId, text }, ...WITH_AUTHOR });
    });
  }

  async edit(id: string, text: string): Promise<Comment> {
    const where = outsideBin(id);
    await this.prisma.comment.updateMany({ where: { ...where, NOT: { text } }, data: { text, editedAt: new Date() } });
    return found(await this.prisma.comment.findFirst({ where, ...WITH_AUTHOR }), 'comment', id);
  }

  async delete(id: string): Promise<Comment> {
    const comment = await this.prisma.comment.findFirst({ where: outsideBin(id), ...WITH_AUTHOR });
    await this.prisma.comment.deleteMany({ where: outsideBin(id) });
    return found(comment, 'comment', id);
  }
}
