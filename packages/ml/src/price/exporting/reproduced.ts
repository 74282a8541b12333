import { InputError } from '@lobscope/market/errors';
import { countConfusion, type Confusion } from '../../metrics/classification.js';
import { CLASS_COUNT } from '../data/labels.js';
import { sampleClasses } from '../data/samples.js';
import type { Scorable } from '../scoring.js';
import type { Predictions } from '../types.js';

/** Another device rounds differently, which turns the few samples that lie between two classes. */
const MOST_TURNED_SHARE = 0.001;

/** Predictions that are made again must be those that the run was scored by. */
export function checkReproduced({ labels, split }: Scorable, { classes }: Predictions, stored: Confusion): void {
  const actual = sampleClasses(labels.actual, split.parts.test);
  const counts = countConfusion(actual, classes, CLASS_COUNT).flat();
  const turned = stored.flat().reduce((sum, count, at) => sum + Math.abs(count - counts[at]), 0) / 2;
  if (classes.length === actual.length && turned <= Math.ceil(MOST_TURNED_SHARE * actual.length)) return;
  throw new InputError(
    "A run's weights no longer give its stored scores, so these would not be its predictions. Launch it again.",
  );
}
