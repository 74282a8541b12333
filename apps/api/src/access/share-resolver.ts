import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import type { Context } from '../server/context.js';
import { shortTextSchema } from '../server/shared-types.js';
import { IssuedShareLink, ShareLink } from './share-types.js';

@Resolver()
export class ShareResolver {
  @Query(() => [ShareLink], { description: 'The newest first.' })
  shareLinks(@Arg('experimentId', () => ID) experimentId: string, @Ctx() { shares }: Context): Promise<ShareLink[]> {
    return shares.list(experimentId);
  }

  @Mutation(() => IssuedShareLink)
  createShareLink(
    @Arg('experimentId', () => ID) experimentId: string,
    @Arg('note', () => String, { nullable: true }) note: string | undefined,
    @Ctx() { shares }: Context,
  ): Promise<IssuedShareLink> {
    return shares.create(experimentId, parseInput(z.object({ note: shortTextSchema }), { note }).note);
  }

  @Mutation(() => ShareLink, { description: 'Also ends its subscriptions, and the downloads that have not begun.' })
  revokeShareLink(@Arg('id', () => ID) id: string, @Ctx() { shares }: Context): Promise<ShareLink> {
    return shares.revoke(id);
  }
}
