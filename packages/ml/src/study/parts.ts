export const PARTS = ['train', 'validation', 'test'] as const;
export type Part = (typeof PARTS)[number];

export const MIN_DAYS_TO_SPLIT_BY_DAY = 8;

/** From `start` up to but not including `end`. */
export interface IndexRange {
  readonly start: number;
  readonly end: number;
}

export function mapParts<Value>(valueOf: (part: Part, index: number) => Value): Record<Part, Value> {
  return Object.fromEntries(PARTS.map((part, index) => [part, valueOf(part, index)])) as Record<Part, Value>;
}

/** Cuts `count` items 70/15/15. `indexAt` gives where an item starts, or where the last one ends. */
export function cutInOrder(count: number, indexAt = (item: number): number => item): Record<Part, IndexRange> {
  const cuts = [0, 70, 85, 100].map((percent) => indexAt(Math.floor((count * percent) / 100)));
  return mapParts((_, index) => ({ start: cuts[index], end: cuts[index + 1] }));
}
