const KINDS: Record<string, string> = {
  add: 'New order',
  reduce: 'Partial cancellation',
  delete: 'Cancellation',
  execute: 'Execution',
  executeHidden: 'Hidden execution',
  cross: 'Auction cross',
};

const HALT_STATES: Record<string, string> = {
  halted: 'Trading halted',
  quoting: 'Quoting resumed',
  trading: 'Trading resumed',
};

type TickEvent = { kind: string } & Record<'haltState' | 'side' | 'orderId' | 'price' | 'size', string | null>;

export function describeEvent({ kind, haltState, side, orderId, price, size }: TickEvent): string {
  if (haltState) return HALT_STATES[haltState];
  const place = kind === 'cross' ? '' : ` on the ${side} side`;
  return `${KINDS[kind]}: ${size} at ${price}${place}${orderId ? `, order ${orderId}` : ''}`;
}
