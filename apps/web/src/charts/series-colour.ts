const PALETTE = ['anonymous-lob', 'broker-id', 'deeplob', 'broker-placebo', 'fusion', 'other-0', 'other-1', 'other-2'];

/** For series that are not price models: the same palette, in the order that is easiest to tell apart. */
export function seriesColour(index: number): string {
  return `var(--model-${PALETTE[index % PALETTE.length]})`;
}
