import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import { authorIdOf } from '../experiments/authors.js';
import { shortTextSchema } from '../one-line-text.js';
import type { Context } from '../server/context.js';
import { MAX_LINKS_PER_EXPERIMENT } from './share-service.js';
import { IssuedShareLink, ShareLink } from './share-types.js';

@Resolver()
export class ShareResolver {
  @Query(() => [ShareLink], {
    description: `An experiment's share links, the newest first. It has at most ${MAX_LINKS_PER_EXPERIMENT}.`,
  })
  shareLinks(
    @Arg('experimentId', () => ID, { description: "The experiment's id." }) experimentId: string,
    @Ctx() { shares }: Context,
  ): Promise<ShareLink[]> {
    return shares.list(experimentId);
  }

  @Mutation(() => IssuedShareLink, {
    description:
      "Makes a link that opens an experiment's results with no account, until it is revoked or you are removed.",
  })
  createShareLink(
    @Arg('experimentId', () => ID, { description: 'The experiment to share.' }) experimentId: string,
    @Arg('note', () => String, {
      nullable: true,
      description: 'Whom it is for, in at most 200 characters. They do not see this.',
    })
    note: string | undefined,
    @Ctx() { shares, viewer }: Context,
  ): Promise<IssuedShareLink> {
    const given = parseInput(z.object({ note: shortTextSchema }), { note });
    return shares.create(experimentId, authorIdOf(viewer), given.note);
  }

  @Mutation(() => ShareLink, {
    description: 'Stops a link from working. It also ends its subscriptions, and the downloads that have not begun.',
  })
  revokeShareLink(
    @Arg('id', () => ID, { description: "The link's id, not its token." }) id: string,
    @Ctx() { shares }: Context,
  ): Promise<ShareLink> {
    return shares.revoke(id);
  }
}
