import { formatDecimal } from '@lobscope/market/book/decimal';
import { EVENT_KINDS, HALT_STATES, type EventBlock } from '@lobscope/market/book/event-block';
import { BID } from '@lobscope/market/book/queue-block';
import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: 'The order event that led to a snapshot. A halt has only its kind and state.' })
export class TickEvent {
  @Field(() => String, { description: `What happened: one of ${Object.keys(EVENT_KINDS).join(', ')}.` })
  kind!: string;

  @Field(() => String, {
    nullable: true,
    description: `The state that a halt event announces: one of ${Object.keys(HALT_STATES).join(', ')}.`,
  })
  haltState?: string;

  @Field(() => String, { nullable: true, description: 'The side of the resting order: bid or ask.' })
  side?: string;

  @Field(() => String, { nullable: true, description: "The feed's number for the order. Null where it names none." })
  orderId?: string;

  @Field(() => String, { nullable: true, description: "The order's price, as an exact decimal." })
  price?: string;

  @Field(() => String, {
    nullable: true,
    description: 'The quantity that was added, removed or traded, as an exact decimal.',
  })
  size?: string;
}

function nameOf(codes: Record<string, number>, code: number): string {
  return Object.keys(codes).find((name) => codes[name] === code) ?? String(code);
}

export function toTickEvent(block: EventBlock, tick: number): TickEvent {
  const kind = nameOf(EVENT_KINDS, block.kinds[tick]);
  if (block.kinds[tick] === EVENT_KINDS.halt) return { kind, haltState: nameOf(HALT_STATES, block.sizes[tick]) };
  return {
    kind,
    side: block.sides[tick] === BID ? 'bid' : 'ask',
    orderId: block.orderIds[tick] > 0 ? String(block.orderIds[tick]) : undefined,
    price: formatDecimal({ units: block.prices[tick], decimals: block.priceDecimals }),
    size: formatDecimal({ units: block.sizes[tick], decimals: block.sizeDecimals }),
  };
}
