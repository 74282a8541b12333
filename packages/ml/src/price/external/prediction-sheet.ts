import { InputError } from '@lobscope/market/errors';
import { quote } from '@lobscope/market/wording';
import { count } from '../../comparison/wording.js';
import { MAX_SEEDS } from '../../study/shared-fields.js';
import { CLASS_COUNT } from '../data/labels.js';
import { countTicks } from '../data/series.js';
import type { Predictions } from '../types.js';
import type { PredictionRow } from './prediction-table.js';
import type { SampleIndex, SampleSet } from './sample-index.js';

/** At 13 bytes each. */
const MAX_PREDICTIONS = 100_000_000;
const NAMED_SAMPLES = 5;
/** Marks in place of a class. */
const [NOT_GIVEN, UNDECIDED] = [255, 254];

type ScoredPart = 'validation' | 'test';

/** One seed's predictions for one stock and horizon. Where `givesClasses` is false, `classes` mean nothing. */
export interface GivenRun {
  readonly set: SampleSet;
  readonly seed: number;
  readonly givesClasses: boolean;
  readonly validation?: Predictions;
  readonly test: Predictions;
}

/** Counts the samples that have one fault, and names the first few. */
class Faults {
  private readonly names: string[] = [];
  private total = 0;

  add(name: () => string): void {
    if (this.total++ < NAMED_SAMPLES) this.names.push(name());
  }

  describe(fault: string): string[] {
    const more = this.total > NAMED_SAMPLES ? ', …' : '';
    return this.total === 0 ? [] : [`${fault}, ${count(this.total, 'sample')}: ${this.names.join(', ')}${more}`];
  }
}

/** Puts uploaded rows in the order of the samples, and insists on exactly one for each sample and seed. */
export class PredictionSheet {
  private readonly bySeed = new Map<number, Map<SampleSet, Partial<Record<ScoredPart, Predictions>>>>();
  private readonly unknown = new Faults();
  private readonly repeated = new Faults();
  private gives?: { classes: boolean; probabilities: boolean };
  private givesValidation = false;
  private capacity = 0;

  constructor(private readonly index: SampleIndex) {}

  add({ sample, seed, predicted, probabilities }: PredictionRow): void {
    const place = this.index.find(sample);
    if (!place) return this.unknown.add(() => quote(sample));
    if (place.part === 'train') return;
    this.checkKind(sample, predicted !== undefined, probabilities !== undefined);
    this.givesValidation ||= place.part === 'validation';
    const given = this.predictionsOf(seed, place.set, place.part);
    if (given.classes[place.index] !== NOT_GIVEN) return this.repeated.add(() => this.withSeed(sample, seed));
    given.classes[place.index] = predicted ?? UNDECIDED;
    if (probabilities) given.probabilities?.set(probabilities, place.index * CLASS_COUNT);
  }

  finish(): GivenRun[] {
    const missing = { validation: new Faults(), test: new Faults() };
    const seeds = this.bySeed.size > 0 ? [...this.bySeed.keys()].sort((a, b) => a - b) : [1];
    const complete = (seed: number, set: SampleSet, part: ScoredPart): Predictions => {
      const given = this.predictionsOf(seed, set, part);
      given.classes.forEach((mark, index) => {
        if (mark === NOT_GIVEN) missing[part].add(() => this.withSeed(this.index.idOf({ set, part, index }), seed));
      });
      return given;
    };
    const runs = this.index.sets.flatMap((set) =>
      seeds.map((seed) => ({
        set,
        seed,
        givesClasses: this.gives?.classes ?? false,
        validation: this.givesValidation ? complete(seed, set, 'validation') : undefined,
        test: complete(seed, set, 'test'),
      })),
    );
    const problems = [
      ...this.unknown.describe('Not in this experiment'),
      ...this.repeated.describe('Repeated'),
      ...missing.test.describe('Missing from the test part'),
      ...missing.validation.describe('Missing from the validation part (give all of it or none)'),
    ];
    if (problems.length === 0) return runs;
    const rule = 'Every test sample of the experiment needs exactly one prediction for each seed. Nothing was stored.';
    throw new InputError([rule, ...problems].join('\n'));
  }

  private withSeed(sample: string, seed: number): string {
    return this.bySeed.size > 1 ? `${sample} (seed ${seed})` : sample;
  }

  private checkKind(sample: string, classes: boolean, probabilities: boolean): void {
    this.gives ??= { classes, probabilities };
    if (this.gives.classes === classes && this.gives.probabilities === probabilities) return;
    const kind = this.gives.classes === classes ? 'probabilities' : 'a predicted class';
    throw new InputError(
      `Either every row has ${kind} or none has, and ${quote(sample)} differs from those before it.`,
    );
  }

  private predictionsOf(seed: number, set: SampleSet, part: ScoredPart): Predictions {
    let ofSeed = this.bySeed.get(seed);
    if (!ofSeed) {
      if (this.bySeed.size === MAX_SEEDS) throw new InputError(`One upload may have at most ${MAX_SEEDS} seeds.`);
      ofSeed = new Map();
      this.bySeed.set(seed, ofSeed);
    }
    let parts = ofSeed.get(set);
    if (!parts) ofSeed.set(set, (parts = {}));
    return (parts[part] ??= this.allocate(countTicks(set.samples.split.parts[part].spans)));
  }

  private allocate(samples: number): Predictions {
    if ((this.capacity += samples) > MAX_PREDICTIONS) {
      throw new InputError(`One upload may have at most ${count(MAX_PREDICTIONS, 'prediction')}. Give fewer seeds.`);
    }
    const probabilities = this.gives?.probabilities ? new Float32Array(samples * CLASS_COUNT) : undefined;
    return { classes: new Uint8Array(samples).fill(NOT_GIVEN), probabilities };
  }
}
