/** Items count `weights[groups[item]]` times. */
export interface Weighting {
  readonly groups: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

export interface OperatingPoint {
  /** Items that score this or more are flagged. */
  readonly threshold: number;
  readonly precision: number;
  readonly recall: number;
}

export interface RankingScores {
  readonly items: number;
  readonly positives: number;
  readonly averagePrecision: number;
  readonly auroc: number;
}

/** Recall counts four times as much as precision. */
export function f4({ precision, recall }: Omit<OperatingPoint, 'threshold'>): number {
  return recall > 0 ? (17 * precision * recall) / (16 * precision + recall) : 0;
}

/**
 * Scores against labels. Curves bend only at the positives' scores, so only those are sorted, and every weighting of the
 * items then costs one pass. Equal scores are flagged together, as scikit-learn has it.
 */
export class Ranking {
  /** The positives' distinct scores, the highest first. */
  private readonly thresholds: Float32Array;
  /** For each item: twice the first threshold that flags it, plus 1 if it equals that threshold. */
  private readonly slots: Int32Array;

  constructor(
    private readonly scores: Float32Array,
    private readonly labels: Uint8Array,
  ) {
    const sorted = scores
      .filter((_, item) => labels[item] === 1)
      .sort()
      .reverse();
    const thresholds = (this.thresholds = sorted.filter((score, at) => score !== sorted[at - 1]));
    this.slots = new Int32Array(scores.length);
    for (let item = 0; item < scores.length; item++) {
      let [low, high] = [0, thresholds.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (thresholds[middle] > scores[item]) low = middle + 1;
        else high = middle;
      }
      this.slots[item] = 2 * low + Number(low < thresholds.length && thresholds[low] === scores[item]);
    }
  }

  measure(weighting?: Weighting): RankingScores {
    let [precisions, pairsLost] = [0, 0];
    const { positives, negatives } = this.walk(weighting, (_, gained, found, falseAlarms, tiedNegatives) => {
      precisions += (gained * found) / (found + falseAlarms);
      pairsLost += gained * (falseAlarms - tiedNegatives / 2);
    });
    const auroc = 1 - pairsLost / positives / negatives;
    return { items: positives + negatives, positives, averagePrecision: precisions / positives, auroc };
  }

  /** In order of rising recall. */
  curve(): OperatingPoint[] {
    const steps: { threshold: number; precision: number; found: number }[] = [];
    const { positives } = this.walk(undefined, (threshold, _, found, falseAlarms) => {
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

  private walk(
    weighting: Weighting | undefined,
    visit: (threshold: number, gained: number, found: number, falseAlarms: number, tiedNegatives: number) => void,
  ): { positives: number; negatives: number } {
    const { thresholds, slots, labels } = this;
    const slotCount = 2 * thresholds.length + 1;
    // The negatives of each slot, and then the positives.
    const counts = new Float64Array(2 * slotCount);
    for (let item = 0; item < slots.length; item++) {
      counts[labels[item] * slotCount + slots[item]] += weighting ? weighting.weights[weighting.groups[item]] : 1;
    }
    let [positives, negatives] = [0, 0];
    for (let at = 0; at < thresholds.length; at++) {
      const gained = counts[slotCount + 2 * at + 1];
      positives += gained;
      negatives += counts[2 * at] + counts[2 * at + 1];
      if (gained > 0) visit(thresholds[at], gained, positives, negatives, counts[2 * at + 1]);
    }
    return { positives, negatives: negatives + counts[slotCount - 1] };
  }
}
