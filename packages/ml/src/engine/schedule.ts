const RISING_SHARE = 0.1;
const WIND_DOWN_SHARE = 0.1;

export interface SavedSchedule {
  readonly fall: { readonly fromStep: number; readonly fromRate: number };
  readonly lastsSteps: number;
}

/** A learning rate that rises in a line to its peak, then falls along a cosine towards zero. Steps count from 0. */
export class OneCycle {
  private fall: SavedSchedule['fall'];
  lastsSteps: number;

  constructor(
    private readonly plannedSteps: number,
    private readonly peakRate: number,
  ) {
    this.lastsSteps = plannedSteps;
    this.fall = { fromStep: Math.floor(plannedSteps * RISING_SHARE), fromRate: peakRate };
  }

  get isShortened(): boolean {
    return this.lastsSteps < this.plannedSteps;
  }

  rate(step: number): number {
    const { fromStep, fromRate } = this.fall;
    if (step < fromStep) return (this.peakRate * (step + 1)) / (fromStep + 1);
    return (fromRate * (1 + Math.cos((Math.PI * (step - fromStep)) / (this.lastsSteps - fromStep)))) / 2;
  }

  /** Ends early, but only after a quick fall to zero: weights taken at a high rate are noisy, and score badly. */
  windDown(step: number): void {
    const lastsSteps = step + Math.ceil(this.plannedSteps * WIND_DOWN_SHARE);
    if (lastsSteps >= this.lastsSteps) return;
    this.fall = { fromStep: step, fromRate: this.rate(step) };
    this.lastsSteps = lastsSteps;
  }

  save(): SavedSchedule {
    return { fall: this.fall, lastsSteps: this.lastsSteps };
  }

  restore({ fall, lastsSteps }: SavedSchedule): void {
    this.fall = fall;
    this.lastsSteps = lastsSteps;
  }
}
