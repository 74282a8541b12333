import { sum } from '@lobscope/market/arithmetic';
import type { Confusion } from '../metrics/classification.js';
import { CLASS_NAMES } from '../price/data/samples.js';
import { MIN_SLICES } from './bootstrap.js';

/** A class is hardly predicted where it is predicted less than this share as often as it occurs. */
const NEGLECTED_SHARE = 0.1;

/** Fewer make a tiny test set, however many days they are spread over. */
export const FEW_SAMPLES = 1000;

export const OVERLAP = 'Neighbouring samples share most of their ticks, so the scores are rough.';
export const NEGLECT_COST = 'That alone lowers macro F1, so a lead over such a run need not be skill.';

export type Neglect = 'never' | 'hardly ever';

/** The test samples that an interval needs where there are too few test days. */
export const samplesForInterval = (horizon: number): number => MIN_SLICES * 10 * (100 + horizon);

/** Guesses spread over the classes score a third, and one constant guess far less, with no more skill in either. */
export function neglectedClasses(confusion: Confusion, degree: Neglect): string[] {
  return CLASS_NAMES.filter((_, index) => {
    const actual = sum(confusion[index]);
    const predicted = confusion.reduce((sum, row) => sum + row[index], 0);
    return predicted < NEGLECTED_SHARE * actual && (predicted === 0) === (degree === 'never');
  });
}

export function neglectsClass(confusion: Confusion): boolean {
  return neglectedClasses(confusion, 'never').length + neglectedClasses(confusion, 'hardly ever').length > 0;
}

export const quoteClasses = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(' or ');
