import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import { Decision } from '../generated/enums.js';
import type { Context } from '../server/context.js';
import { OptionalPageArgs, slicePage, toOptionalPage } from '../server/paging.js';
import { Alert, AlertEvidence, AlertFilter, AlertOrder, Verdict } from './alert-types.js';
import { Scan } from './scan-types.js';

const MAX_COMMENT_LENGTH = 2000;

const verdictSchema = z.object({
  decision: z.enum(Decision),
  comment: z
    .string()
    .trim()
    .max(MAX_COMMENT_LENGTH)
    .regex(/^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u, 'Use printable text.')
    .default(''),
});

@Resolver(() => Alert)
export class AlertResolver {
  @Query(() => Alert, { nullable: true, description: 'One alert. Null if there is none with this id.' })
  alert(
    @Arg('id', () => ID, { description: "The alert's id." }) id: string,
    @Ctx() { alerts }: Context,
  ): Promise<Alert | null> {
    return alerts.find(id);
  }

  @Mutation(() => Alert, { description: 'Adds a verdict. Earlier ones are kept, and the latest stands.' })
  judgeAlert(
    @Arg('id', () => ID, { description: "The alert's id." }) id: string,
    @Arg('decision', () => Decision, { description: 'Whether to confirm or dismiss it.' }) decision: Decision,
    @Arg('comment', () => String, {
      nullable: true,
      description: `Your reasons, in at most ${MAX_COMMENT_LENGTH} characters.`,
    })
    comment: string | undefined,
    @Ctx() { alerts, viewer }: Context,
  ): Promise<Alert> {
    return alerts.judge(id, {
      ...parseInput(verdictSchema, { decision, comment }),
      author: viewer.kind === 'person' ? viewer.name : '',
    });
  }

  @FieldResolver(() => Scan, { description: 'The scan that found it.' })
  scan(@Root() { scanId }: Alert, @Ctx() { scans }: Context): Promise<Scan> {
    return scans.require(scanId);
  }

  @FieldResolver(() => Int, { description: "Its place among all its scan's alerts so far, from 1." })
  rank(@Root() { id }: Alert, @Ctx() { alerts }: Context): Promise<number> {
    return alerts.rankOf(id);
  }

  @FieldResolver(() => [Verdict], { description: 'Every judgement of it, the newest first.' })
  async verdicts(
    @Root() { id }: Alert,
    @Args(() => OptionalPageArgs) page: OptionalPageArgs,
    @Ctx() { alerts }: Context,
  ): Promise<Verdict[]> {
    return slicePage(await alerts.verdictsOf(id), toOptionalPage(page));
  }

  @FieldResolver(() => Alert, { nullable: true, description: 'The nearest below it in rank that passes the filter.' })
  next(
    @Root() alert: Alert,
    @Args(() => AlertFilter) filter: AlertFilter,
    @Ctx() { alerts }: Context,
  ): Promise<Alert | null> {
    return alerts.neighbour(alert, 'next', filter);
  }

  @FieldResolver(() => Alert, { nullable: true, description: 'The nearest above it in rank that passes the filter.' })
  previous(
    @Root() alert: Alert,
    @Args(() => AlertFilter) filter: AlertFilter,
    @Ctx() { alerts }: Context,
  ): Promise<Alert | null> {
    return alerts.neighbour(alert, 'previous', filter);
  }

  @FieldResolver(() => AlertEvidence, { description: 'The books, scores and orders around it.' })
  evidence(@Root() alert: Alert, @Ctx() { alerts }: Context): Promise<AlertEvidence> {
    return alerts.evidenceOf(alert);
  }
}

@Resolver(() => AlertEvidence)
export class AlertEvidenceResolver {
  @FieldResolver(() => [AlertOrder], {
    nullable: true,
    description:
      'The orders with an event in the flagged span, in order of appearance. Null on a feed of snapshots, which shows no orders.',
  })
  orders(
    @Root() { involved }: AlertEvidence,
    @Args(() => OptionalPageArgs) page: OptionalPageArgs,
  ): AlertOrder[] | null {
    return involved && involved.list(toOptionalPage(page));
  }

  @FieldResolver(() => Int, { description: 'How many orders `orders` has on all of its pages.' })
  orderCount(@Root() { involved }: AlertEvidence): number {
    return involved?.count ?? 0;
  }
}
