import { ArgsType, Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Decision } from '../generated/enums.js';
import { DayRangeArgs, Snapshot } from '../stocks/stock-types.js';

export const Standing = { unreviewed: 'unreviewed', ...Decision } as const;
export type Standing = keyof typeof Standing;

export const OrderSide = { bid: 'bid', ask: 'ask' } as const;
export type OrderSide = keyof typeof OrderSide;

export const OrderEnding = {
  cancelled: 'cancelled',
  filled: 'filled',
  partlyFilled: 'partlyFilled',
  open: 'open',
  unknown: 'unknown',
} as const;
export type OrderEnding = keyof typeof OrderEnding;

registerEnumType(Decision, { name: 'Decision' });
registerEnumType(Standing, { name: 'Standing', description: "An alert's latest verdict, or that it has none." });
registerEnumType(OrderSide, { name: 'OrderSide' });
registerEnumType(OrderEnding, {
  name: 'OrderEnding',
  description:
    'A partly filled order had its rest cancelled. An open one outlasts the evidence. ' +
    'Unknown is for one that was added before the evidence and traded in it, perhaps in full.',
});

@ObjectType({ description: 'Adjacent events that scored above the threshold. It is a lead, not a finding.' })
export class Alert {
  @Field(() => ID)
  id!: string;

  scanId!: string;
  firstNs!: bigint;
  lastNs!: bigint;

  @Field(() => String)
  stock!: string;

  @Field(() => String, { description: "The stock's time zone." })
  zone!: string;

  @Field(() => Boolean, { description: "Whether the stock's data is simulated." })
  simulated!: boolean;

  @Field(() => String, { description: "YYYY-MM-DD on the stock's own clock." })
  date!: string;

  @Field(() => String, { description: "Its first event's time: ISO 8601 on the stock's clock, with the offset." })
  start!: string;

  @Field(() => String, { description: "Its last event's time." })
  end!: string;

  @Field(() => Float)
  seconds!: number;

  @Field(() => Int)
  events!: number;

  @Field(() => Float, { description: "Its events' highest." })
  score!: number;

  @Field(() => Float)
  threshold!: number;

  @Field(() => Boolean, { description: 'Whether the detector trained on this day, or on part of it.' })
  onTrainingDay!: boolean;

  @Field(() => Boolean, { description: 'Whether the threshold was measured on this day, or on part of it.' })
  onThresholdDay!: boolean;

  @Field(() => Standing)
  verdict!: Standing;
}

@ObjectType({ description: "A user's judgement of an alert." })
export class Verdict {
  @Field(() => Decision)
  decision!: Decision;

  @Field(() => String)
  comment!: string;

  @Field(() => String)
  author!: string;

  @Field(() => Date)
  createdAt!: Date;
}

@ObjectType({ description: "An order with an event in an alert's flagged span, as far as the evidence shows it." })
export class AlertOrder {
  @Field(() => String, { nullable: true, description: 'Null for a trade against a hidden order.' })
  orderId!: string | null;

  @Field(() => OrderSide)
  side!: OrderSide;

  @Field(() => String, { description: 'An exact decimal, as the sizes are.' })
  price!: string;

  @Field(() => String, { description: 'As added or, if that was before the evidence, all that left the book in it.' })
  size!: string;

  @Field(() => String)
  executedSize!: string;

  @Field(() => String, { nullable: true, description: "On the stock's clock. Null if it was before the evidence." })
  addedAt!: string | null;

  @Field(() => Int, { nullable: true, description: "An index into the evidence's books." })
  addedTick!: number | null;

  @Field(() => OrderEnding)
  ending!: OrderEnding;

  @Field(() => String, { nullable: true, description: 'Its last event. Null while it is open.' })
  endedAt!: string | null;

  @Field(() => Int, { nullable: true })
  endedTick!: number | null;

  @Field(() => Float, { nullable: true })
  lifetimeMs!: number | null;
}

@ObjectType({ description: 'The ticks around an alert. They are kept with it, so replacing its day changes nothing.' })
export class AlertEvidence {
  @Field(() => [Snapshot], { description: 'At the depth that the detector read.' })
  books!: Snapshot[];

  @Field(() => [Float], { description: 'One for each book.' })
  scores!: number[];

  @Field(() => Int, { description: 'The first flagged book. A very long alert is cut around its peak.' })
  flaggedStart!: number;

  @Field(() => Int, { description: 'One past the last flagged book.' })
  flaggedEnd!: number;

  @Field(() => [AlertOrder], { nullable: true, description: 'Null on a feed of snapshots, which shows no orders.' })
  orders!: AlertOrder[] | null;
}

@ArgsType()
export class AlertFilter extends DayRangeArgs {
  @Field(() => String, { nullable: true, description: 'Only the alerts of this symbol.' })
  stock?: string;

  @Field(() => Standing, { nullable: true })
  verdict?: Standing;
}
