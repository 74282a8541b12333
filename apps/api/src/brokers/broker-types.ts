import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { registerEnum } from '../server/described.js';

export const Side = { bid: 'bid', ask: 'ask' } as const;
export type Side = keyof typeof Side;

registerEnum(Side, 'Side', 'The side of the book that a broker queue waits on.', {
  bid: 'Orders to buy.',
  ask: 'Orders to sell.',
});

@ObjectType({ description: 'A broker number and the firm that an imported list gives for it.' })
export class Broker {
  @Field(() => Int, { description: "The exchange's number for it, as queues give it." })
  number!: number;

  @Field(() => String, { description: "The firm's name." })
  name!: string;
}

@ObjectType({ description: 'One order in a broker queue.' })
export class QueueEntry {
  @Field(() => Int, { description: "The broker's number. 0 is an undisclosed broker." })
  broker!: number;

  @Field(() => String, { nullable: true, description: 'Null where no list names it, and on a simulated stock.' })
  name!: string | null;

  @Field(() => Int, { nullable: true, description: 'The price level; the best is 1. Null where the file gave none.' })
  position!: number | null;
}

@ObjectType({ description: 'The brokers that wait on one side of the book, in order of priority.' })
export class BrokerQueue {
  @Field(() => String, { description: 'ISO 8601 in UTC, to the nanosecond.' })
  time!: string;

  @Field(() => Side, { description: 'Whether its orders are to buy or to sell.' })
  side!: Side;

  @Field(() => [QueueEntry], { description: 'Its orders, the first to trade first.' })
  entries!: QueueEntry[];
}

@ObjectType({ description: 'A queue for each side. A side is null until its first queue of the day.' })
export class QueuePair {
  @Field(() => BrokerQueue, { nullable: true, description: 'The brokers that wait to buy.' })
  bid?: BrokerQueue;

  @Field(() => BrokerQueue, { nullable: true, description: 'The brokers that wait to sell.' })
  ask?: BrokerQueue;
}

@ArgsType()
export class BrokerFilter {
  @Field(() => String, {
    nullable: true,
    description: "Only those with this text in the firm's name, in any letter case.",
  })
  search?: string;

  @Field(() => Int, { nullable: true, description: 'Only the broker with this number.' })
  number?: number;
}
