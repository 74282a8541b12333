import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Decision } from '../generated/enums.js';
import { registerEnum } from '../server/described.js';
import { DayRangeArgs, Snapshot } from '../stocks/stock-types.js';
import type { InvolvedOrders } from './alert-orders.js';

export const Standing = { unreviewed: 'unreviewed', ...Decision } as const;
export type Standing = keyof typeof Standing;

const OrderSide = { bid: 'bid', ask: 'ask' } as const;
type OrderSide = keyof typeof OrderSide;

export const OrderEnding = {
  cancelled: 'cancelled',
  filled: 'filled',
  partlyFilled: 'partlyFilled',
  open: 'open',
  unknown: 'unknown',
} as const;
export type OrderEnding = keyof typeof OrderEnding;

registerEnum(Decision, 'Decision', 'What a reviewer made of an alert.', {
  confirmed: 'It looks like manipulation.',
  dismissed: 'It is a false alarm.',
});
registerEnum(Standing, 'Standing', "An alert's latest verdict, or that it has none.", {
  unreviewed: 'Nobody has judged it.',
  confirmed: 'It was last judged to look like manipulation.',
  dismissed: 'It was last judged a false alarm.',
});
registerEnum(OrderSide, 'OrderSide', 'The side of the book that an order rests on.', {
  bid: 'An order to buy.',
  ask: 'An order to sell.',
});
registerEnum(OrderEnding, 'OrderEnding', "What became of an order, as far as an alert's evidence shows.", {
  cancelled: 'It was withdrawn without trading.',
  filled: 'It traded in full.',
  partlyFilled: 'It traded in part, and its rest was cancelled.',
  open: 'It outlasts the evidence.',
  unknown: 'It was added before the evidence and traded in it, perhaps in full.',
});

@ObjectType({ description: 'Adjacent events that scored above the threshold. It is a lead, not a finding.' })
export class Alert {
  @Field(() => ID, { description: 'What `alert` and `judgeAlert` find it by.' })
  id!: string;

  scanId!: string;
  firstNs!: bigint;
  lastNs!: bigint;

  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => String, { description: "The stock's time zone." })
  zone!: string;

  @Field(() => Boolean, { description: "Whether the stock's data is simulated." })
  simulated!: boolean;

  @Field(() => String, { description: "YYYY-MM-DD on the stock's own clock." })
  date!: string;

  @Field(() => String, { description: "Its first event's time: ISO 8601 on the stock's clock, with the offset." })
  start!: string;

  @Field(() => String, { description: "Its last event's time, written like `start`." })
  end!: string;

  @Field(() => Float, { description: 'The time from its first event to its last.' })
  seconds!: number;

  @Field(() => Int, { description: 'How many adjacent events were flagged.' })
  events!: number;

  @Field(() => Float, {
    description: 'The highest anomaly score of its events. Scores have no unit, and compare only within a scan.',
  })
  score!: number;

  @Field(() => Float, { description: "The score above which its stock's events were flagged." })
  threshold!: number;

  @Field(() => Boolean, { description: 'Whether the detector trained on this day, or on part of it.' })
  onTrainingDay!: boolean;

  @Field(() => Boolean, { description: 'Whether the threshold was measured on this day, or on part of it.' })
  onThresholdDay!: boolean;

  @Field(() => Standing, { description: 'Its latest verdict, or that it has none.' })
  verdict!: Standing;
}

@ObjectType({ description: "A user's judgement of an alert." })
export class Verdict {
  @Field(() => Decision, { description: 'Whether the alert was confirmed or dismissed.' })
  decision!: Decision;

  @Field(() => String, { description: "The reviewer's reasons. Empty where they gave none." })
  comment!: string;

  @Field(() => String, { description: "The reviewer's name at the time." })
  author!: string;

  @Field(() => Date, { description: 'When it was given.' })
  createdAt!: Date;
}

@ObjectType({ description: "An order with an event in an alert's flagged span, as far as the evidence shows it." })
export class AlertOrder {
  @Field(() => String, {
    nullable: true,
    description: "The feed's number for it. Null for a trade against a hidden order.",
  })
  orderId!: string | null;

  @Field(() => OrderSide, { description: 'Whether it was to buy or to sell.' })
  side!: OrderSide;

  @Field(() => String, { description: 'Its limit price, as an exact decimal.' })
  price!: string;

  @Field(() => String, {
    description:
      'Its quantity as added or, if that was before the evidence, all that left the book in it. An exact decimal.',
  })
  size!: string;

  @Field(() => String, { description: 'The quantity that traded within the evidence, as an exact decimal.' })
  executedSize!: string;

  @Field(() => String, {
    nullable: true,
    description: "When it was added: ISO 8601 on the stock's clock. Null if that was before the evidence.",
  })
  addedAt!: string | null;

  @Field(() => Int, {
    nullable: true,
    description: "Where it was added, as an index into the evidence's books. Null if that was before them.",
  })
  addedTick!: number | null;

  @Field(() => OrderEnding, { description: 'What became of it.' })
  ending!: OrderEnding;

  @Field(() => String, {
    nullable: true,
    description: 'The time of its last event, written like `addedAt`. Null while it is open.',
  })
  endedAt!: string | null;

  @Field(() => Int, {
    nullable: true,
    description: "Its last event, as an index into the evidence's books. Null while it is open.",
  })
  endedTick!: number | null;

  @Field(() => Float, { nullable: true, description: 'Milliseconds from `addedAt` to `endedAt`. Null without either.' })
  lifetimeMs!: number | null;
}

@ObjectType({ description: 'The ticks around an alert. They are kept with it, so replacing its day changes nothing.' })
export class AlertEvidence {
  /** Null on a feed of snapshots. */
  involved!: InvolvedOrders | null;

  @Field(() => [Snapshot], {
    description: 'The book at each tick, in time order, to the depth that the detector read.',
  })
  books!: Snapshot[];

  @Field(() => [Float], { description: 'The anomaly score of each of those books.' })
  scores!: number[];

  @Field(() => Int, { description: 'The index of the first flagged book.' })
  flaggedStart!: number;

  @Field(() => Int, {
    description: 'The index that follows the last flagged book. Of a very long alert, the books hold only the start.',
  })
  flaggedEnd!: number;
}

@ArgsType()
export class AlertFilter extends DayRangeArgs {
  @Field(() => String, { nullable: true, description: 'Only the alerts of this symbol.' })
  stock?: string;

  @Field(() => Standing, {
    nullable: true,
    description: 'Only the alerts whose latest verdict is this, or that have none.',
  })
  verdict?: Standing;
}
