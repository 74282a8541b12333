import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { ArgsType, Field, ID } from 'type-graphql';
import { UNFINISHED } from '../database/status.js';
import type { Prisma } from '../generated/client.js';

@ArgsType()
export class ScanFilter {
  @Field(() => String, { nullable: true, description: 'Only the scans that include the stock with this symbol.' })
  stock?: string;

  @Field(() => ID, { nullable: true, description: "Only the scans by this run's detector." })
  runId?: string;

  @Field(() => ID, { nullable: true, description: 'Only the scans that this person launched.' })
  authorId?: string;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Only the scans that have ended, or only those queued or running.',
  })
  ended?: boolean;
}

@ArgsType()
export class DetectorFilter {
  @Field(() => String, { nullable: true, description: 'Only those that trained on the stock with this symbol.' })
  stock?: string;

  @Field(() => ID, { nullable: true, description: "Only this experiment's." })
  experimentId?: string;
}

const onStock = (symbol?: string): { some: { stock: { symbol: string } } } | undefined =>
  symbol ? { some: { stock: { symbol: canonicalSymbol(symbol) } } } : undefined;

export function scanCondition({ stock, runId, authorId, ended }: ScanFilter): Prisma.ScanWhereInput {
  const unfinished = { status: { in: UNFINISHED } };
  return {
    runId: runId ?? undefined,
    authorId: authorId ?? undefined,
    stocks: onStock(stock),
    AND: ended == null ? [] : { stocks: ended ? { none: unfinished } : { some: unfinished } },
  };
}

export function detectorCondition({ stock, experimentId }: DetectorFilter): Prisma.RunWhereInput {
  return { stocks: onStock(stock), experiment: { id: experimentId ?? undefined, deletedAt: null } };
}
