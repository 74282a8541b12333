import type { Dataset } from '../data/dataset.js';
import { sampleClasses } from '../data/samples.js';
import { bestOffset, meanCrossEntropy, scoreOffset, type Decision } from '../decisions.js';
import type { Network } from '../models/network.js';
import type { PriceRunSettings } from '../settings.js';
import { Scorer } from './predict.js';

/** Weights, and how they did on the validation samples. */
export interface Candidate extends Decision {
  readonly step: number;
  readonly weights: Float32Array;
  readonly loss: number;
}

export interface SavedValidator {
  readonly best?: Candidate;
  readonly lowestLoss: number;
  readonly validationsWithoutGain: number;
}

/** Scores weights, keeps those with the best F1, and notices when they stop getting better. */
export class Validator implements Disposable {
  private readonly scorer: Scorer;
  private readonly actual: Uint8Array;
  private lowestLoss = Infinity;
  private validationsWithoutGain = 0;
  best?: Candidate;

  constructor(
    network: Network,
    dataset: Dataset,
    private readonly settings: PriceRunSettings,
  ) {
    this.scorer = new Scorer(network, settings, dataset, dataset.split.parts.validation);
    this.actual = sampleClasses(dataset.labels.actual, dataset.split.parts.validation);
  }

  get isOutOfPatience(): boolean {
    return this.settings.patience > 0 && this.validationsWithoutGain >= this.settings.patience;
  }

  async validate(step: number, weights: Float32Array, signal: AbortSignal): Promise<Candidate> {
    const { actual, settings } = this;
    const logits = await this.scorer.logits(weights, signal);
    const decision = settings.tuneOffset ? bestOffset(logits, actual) : scoreOffset(logits, actual, 0);
    const candidate = { ...decision, step, weights, loss: meanCrossEntropy(logits, actual) };

    // F1 is noisy while the rate is high, so a falling loss counts as a gain too.
    const isBest = !this.best || candidate.f1 > this.best.f1;
    this.validationsWithoutGain = isBest || candidate.loss < this.lowestLoss ? 0 : this.validationsWithoutGain + 1;
    this.lowestLoss = Math.min(this.lowestLoss, candidate.loss);
    if (isBest) this.best = candidate;
    return candidate;
  }

  save(): SavedValidator {
    return { best: this.best, lowestLoss: this.lowestLoss, validationsWithoutGain: this.validationsWithoutGain };
  }

  restore(saved: SavedValidator): void {
    Object.assign(this, saved);
  }

  [Symbol.dispose](): void {
    this.scorer[Symbol.dispose]();
  }
}
