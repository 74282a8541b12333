import { BRIEF_STAY, STANDING_OUT } from '@lobscope/ml/spoofing/leads/types';
import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType({
  description: 'A broker whose queue entries came and went during an alert. It is a lead, not a finding.',
})
export class BrokerLead {
  firstCameNs!: bigint;
  lastWentNs!: bigint;

  @Field(() => Int, { description: "Its place among the alert's leads by strength, from 1." })
  rank!: number;

  @Field(() => Int, { description: "The broker's number. 0 stands for all undisclosed brokers." })
  broker!: number;

  @Field(() => String, { nullable: true, description: 'Null where no list names it, and on a simulated stock.' })
  name!: string | null;

  @Field(() => Int, { description: 'How many of its brief entries joined a queue during the alert.' })
  came!: number;

  @Field(() => Int, { description: 'How many of its brief entries left one during the alert.' })
  went!: number;

  @Field(() => Float, {
    description:
      'What `came` and `went` usually add up to for it, in as many moves outside alerts at that time of day.',
  })
  usualMoves!: number;

  @Field(() => Float, {
    description: 'How far it exceeds that, in about its own standard deviations. It ranks leads, and is no test.',
  })
  strength!: number;

  @Field(() => Boolean, {
    description: `Whether its strength is ${STANDING_OUT} or more, on a day with enough moves outside alerts to show what is usual.`,
  })
  standsOut!: boolean;

  @Field(() => Int, { description: 'How many of those entries were to buy.' })
  bids!: number;

  @Field(() => Int, { description: 'How many of those entries were to sell.' })
  asks!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'The best price level that one of them joined, from 1. Null where the queues give no levels.',
  })
  bestLevel!: number | null;

  @Field(() => Int, { nullable: true, description: 'The deepest such level. Null where the queues give no levels.' })
  deepestLevel!: number | null;

  @Field(() => String, { description: "The stamp of the first queue with one of them: ISO 8601 on the stock's clock." })
  firstCameAt!: string;

  @Field(() => String, { description: 'The stamp of the queue by which the last had gone, written likewise.' })
  lastWentAt!: string;

  @Field(() => Float, { description: "The median of their stays in milliseconds, as finely as the queues' stamps." })
  medianStayMs!: number;
}

@ObjectType({
  description: `Who may stand behind an alert. A move is the coming or going of a queue entry that stayed at most ${BRIEF_STAY.seconds} seconds or ${BRIEF_STAY.queues} queues.`,
})
export class AlertLeads {
  all!: BrokerLead[];

  @Field(() => String, { nullable: true, description: 'Why there are no leads. Null where there are some.' })
  absence!: string | null;

  @Field(() => Int, { description: 'How many queues are stamped during the alert.' })
  queues!: number;

  @Field(() => Int, { description: 'How many moves all brokers made during it.' })
  moves!: number;

  @Field(() => Float, {
    nullable: true,
    description:
      "How far before or after it a stamp still counts as during it. Null where its day's queues are not read.",
  })
  slackSeconds!: number | null;
}
