export const RULES = [
  {
    name: 'shortGaps',
    title: 'Short gaps',
    fullTitle: 'Short-gap rule',
    shape: 'diamond',
    colour: 'var(--baseline-momentum)',
    line: 'dashed',
  },
  {
    name: 'quickCancels',
    title: 'Quick cancels',
    fullTitle: 'Quick-cancel rule',
    shape: 'square',
    colour: 'var(--baseline-majority)',
    line: 'dotted',
  },
] as const;

export type Rule = (typeof RULES)[number]['name'];

export const RULES_NOTE =
  'The two rules learn nothing and are scored on the same episodes: one flags short gaps between events, and the other adds that are soon cancelled.';
