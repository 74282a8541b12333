import { sum } from '@lobscope/market/arithmetic';

/** Counts, with a row for each actual class and a column for each predicted one. */
export type Confusion = number[][];

export interface Scores {
  readonly samples: number;
  /** Precision, recall and F1 are macro averages. A class with nothing to divide by counts as 0. */
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly accuracy: number;
  readonly mcc: number;
  readonly confusion: Confusion;
}

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export function scoreConfusion(confusion: Confusion): Scores {
  const actual = confusion.map(sum);
  const predicted = confusion.map((_, column) => sum(confusion.map((row) => row[column])));
  const hits = confusion.map((row, index) => row[index]);
  const samples = sum(actual);
  const macro = (score: (hit: number, index: number) => number): number => sum(hits.map(score)) / hits.length;
  const dot = (a: number[], b: number[]): number => sum(a.map((value, index) => value * b[index]));
  const spread = (samples ** 2 - dot(predicted, predicted)) * (samples ** 2 - dot(actual, actual));
  return {
    samples,
    precision: macro((hit, index) => ratio(hit, predicted[index])),
    recall: macro((hit, index) => ratio(hit, actual[index])),
    f1: macro((hit, index) => ratio(2 * hit, actual[index] + predicted[index])),
    accuracy: ratio(sum(hits), samples),
    mcc: ratio(sum(hits) * samples - dot(actual, predicted), Math.sqrt(spread)),
    confusion,
  };
}

export function sumConfusions(confusions: readonly Confusion[]): Confusion {
  return confusions[0].map((row, actual) => row.map((_, guess) => sum(confusions.map((each) => each[actual][guess]))));
}

export function countConfusion(actual: Uint8Array, predicted: Uint8Array, classes: number): Confusion {
  const counts = new Uint32Array(classes * classes);
  for (let sample = 0; sample < actual.length; sample++) counts[actual[sample] * classes + predicted[sample]]++;
  return Array.from({ length: classes }, (_, row) => [...counts.subarray(row * classes, (row + 1) * classes)]);
}
