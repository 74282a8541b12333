import type { Feed } from '@lobscope/market/manipulation/tape';

const bySide = (name: string): string[] => [`bid ${name}`, `ask ${name}`];

const FROM_BOOKS = [...bySide('return'), ...bySide('return derivative'), 'time gap'];

/** Snapshots cannot tell a trade from a cancellation. */
export const MISSING_ON_SNAPSHOTS = ['trade size', 'cancelled size', 'trade indicator', 'cancel indicator'].flatMap(
  bySide,
);

/** The manual features, in the order of their columns. */
export const FEATURES: Record<Feed, string[]> = {
  events: [...FROM_BOOKS, ...MISSING_ON_SNAPSHOTS],
  snapshots: FROM_BOOKS,
};
