const KEPT_SLOT_BITS = 12;
/** Knuth's multiplier for hashing. */
const GOLDEN_RATIO_BITS = 0x9e3779b1;

/** Items count `weights[groups[item]]` times. */
export interface Weighting {
  readonly groups: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

interface OperatingPoint {
  /** Items that score this or more are flagged. */
  readonly threshold: number;
  readonly precision: number;
  readonly recall: number;
}

interface RankingScores {
  readonly items: number;
  readonly positives: number;
  readonly averagePrecision: number;
  readonly auroc: number;
}

/** Recall counts four times as much as precision. */
export function f4({ precision, recall }: Omit<OperatingPoint, 'threshold'>): number {
  return recall > 0 ? (17 * precision * recall) / (16 * precision + recall) : 0;
}

/** Positives' distinct scores, the highest first. */
function thresholdsOf(scores: Float32Array, labels: Uint8Array): Float32Array {
  const positives: number[] = [];
  for (let item = 0; item < scores.length; item++) if (labels[item] === 1) positives.push(scores[item]);
  const sorted = new Float32Array(positives).sort().reverse();
  return sorted.filter((score, at) => score !== sorted[at - 1]);
}

/** A score's slot is twice the first threshold that flags it, plus 1 if it equals that threshold. */
function slotOf(score: number, thresholds: Float32Array): number {
  let low = 0;
  for (let high = thresholds.length; low < high;) {
    const middle = (low + high) >> 1;
    if (thresholds[middle] > score) low = middle + 1;
    else high = middle;
  }
  return 2 * low + (low < thresholds.length && thresholds[low] === score ? 1 : 0);
}

/** An item's cell is twice its slot, plus its label. */
function cellsOf(scores: Float32Array, labels: Uint8Array, thresholds: Float32Array): Int32Array {
  const cells = new Int32Array(scores.length);
  // A rule's scores take few values, so the slots of recent ones are kept, each in a place that its bits choose.
  const bits = new Int32Array(scores.buffer, scores.byteOffset, scores.length);
  const keptScores = new Float32Array(2 ** KEPT_SLOT_BITS).fill(NaN);
  const keptSlots = new Int32Array(keptScores.length);
  for (let item = 0; item < scores.length; item++) {
    const place = Math.imul(bits[item], GOLDEN_RATIO_BITS) >>> (32 - KEPT_SLOT_BITS);
    if (keptScores[place] !== scores[item]) {
      keptScores[place] = scores[item];
      keptSlots[place] = slotOf(scores[item], thresholds);
    }
    cells[item] = 2 * keptSlots[place] + labels[item];
  }
  return cells;
}

/**
 * Scores against labels. Curves bend only at the positives' scores, so only those are sorted, and every weighting of the
 * items then costs one pass. Equal scores are flagged together, as scikit-learn has it.
 */
export class Ranking {
  private readonly thresholds: Float32Array;
  private readonly cells: Int32Array;

  constructor(
    private readonly scores: Float32Array,
    private readonly labels: Uint8Array,
  ) {
    this.thresholds = thresholdsOf(scores, labels);
    this.cells = cellsOf(scores, labels, this.thresholds);
  }

  measure(weighting?: Weighting): RankingScores {
    return this.summarise(this.count(weighting));
  }

  /** Measures many weightings of the same groups. Items that share a group and a cell are counted only once for all. */
  measureEach(groups: ArrayLike<number>, draws: readonly ArrayLike<number>[]): RankingScores[] {
    const counts = this.emptyCounts();
    const sizeOfKind = new Map<number, number>();
    this.cells.forEach((cell, item) => {
      const kind = groups[item] * counts.length + cell;
      sizeOfKind.set(kind, (sizeOfKind.get(kind) ?? 0) + 1);
    });
    const cells = Int32Array.from(sizeOfKind.keys(), (kind) => kind % counts.length);
    const groupOf = Int32Array.from(sizeOfKind.keys(), (kind) => Math.floor(kind / counts.length));
    const sizes = Int32Array.from(sizeOfKind.values());
    return draws.map((weights) => {
      counts.fill(0);
      for (let at = 0; at < cells.length; at++) counts[cells[at]] += sizes[at] * weights[groupOf[at]];
      return this.summarise(counts);
    });
  }

  /** In order of rising recall. */
  curve(): OperatingPoint[] {
    const steps: { threshold: number; precision: number; found: number }[] = [];
    const { positives } = this.walk(this.count(), (threshold, _, found, falseAlarms) => {
      steps.push({ threshold, precision: found / (found + falseAlarms), found });
    });
    return steps.map(({ threshold, precision, found }) => ({ threshold, precision, recall: found / positives }));
  }

  /** Precision is 0 where nothing is flagged. */
  at(threshold: number, weighting?: Weighting): OperatingPoint {
    const { scores, labels } = this;
    let [positives, flagged, found] = [0, 0, 0];
    for (let item = 0; item < scores.length; item++) {
      const weight = weighting ? weighting.weights[weighting.groups[item]] : 1;
      positives += weight * labels[item];
      if (scores[item] < threshold) continue;
      flagged += weight;
      found += weight * labels[item];
    }
    return { threshold, precision: flagged > 0 ? found / flagged : 0, recall: found / positives };
  }

  private emptyCounts(): Float64Array {
    return new Float64Array(4 * this.thresholds.length + 2);
  }

  private count(weighting?: Weighting): Float64Array {
    const { cells } = this;
    const counts = this.emptyCounts();
    for (let item = 0; item < cells.length; item++) {
      counts[cells[item]] += weighting ? weighting.weights[weighting.groups[item]] : 1;
    }
    return counts;
  }

  private summarise(counts: Float64Array): RankingScores {
    let [precisions, pairsLost] = [0, 0];
    const { positives, negatives } = this.walk(counts, (_, gained, found, falseAlarms, tiedNegatives) => {
      precisions += (gained * found) / (found + falseAlarms);
      pairsLost += gained * (falseAlarms - tiedNegatives / 2);
    });
    const auroc = 1 - pairsLost / positives / negatives;
    return { items: positives + negatives, positives, averagePrecision: precisions / positives, auroc };
  }

  private walk(
    counts: Float64Array,
    visit: (threshold: number, gained: number, found: number, falseAlarms: number, tiedNegatives: number) => void,
  ): { positives: number; negatives: number } {
    const { thresholds } = this;
    let [positives, negatives] = [0, 0];
    for (let at = 0; at < thresholds.length; at++) {
      const tiedNegatives = counts[4 * at + 2];
      const gained = counts[4 * at + 3];
      positives += gained;
      negatives += counts[4 * at] + tiedNegatives;
      if (gained > 0) visit(thresholds[at], gained, positives, negatives, tiedNegatives);
    }
    return { positives, negatives: negatives + counts[4 * thresholds.length] };
  }
}
