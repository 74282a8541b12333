import * as tf from '@tensorflow/tfjs-core';

/** How far the host may run ahead of a GPU, which bounds queued uploads and the wait for a cancelled run. */
const MAX_UNREAD_STEPS = 32;
const MAX_UNREAD_SECONDS = 0.25;

/**
 * Times training steps, and leaves their losses on the device until a reading is due. Only a reading waits for the
 * device, so only then is the time known. Readings come closer as a time limit nears.
 */
export class StepMeter implements Disposable {
  private unread: tf.Scalar[] = [];
  private stepsPerReading = 1;
  private longestStepSeconds = 0;
  private startedAtMs?: number;

  constructor(
    private readonly maxSeconds: number,
    /** Up to the last reading. A resumed training starts from its checkpoint's, so lost work is not counted. */
    public trainSeconds = 0,
  ) {}

  get isDue(): boolean {
    return this.unread.length >= this.stepsPerReading;
  }

  /** Another step could overrun the limit. This changes only at a reading. */
  get isOutOfTime(): boolean {
    return this.trainSeconds + this.longestStepSeconds > this.maxSeconds;
  }

  /** `step` gives its loss. The clock runs from the first step after a reading to the end of the next reading. */
  take(step: () => tf.Scalar): void {
    this.startedAtMs ??= performance.now();
    this.unread.push(tf.tidy(step));
  }

  /** The loss of each step since the last reading. There must be one. */
  async read(): Promise<Float32Array> {
    const stacked = tf.stack(this.unread);
    const losses = await stacked.data<'float32'>().finally(() => tf.dispose([stacked, ...this.unread.splice(0)]));
    const seconds = (performance.now() - this.startedAtMs!) / 1000;
    const stepSeconds = seconds / losses.length;
    this.startedAtMs = undefined;
    this.trainSeconds += seconds;
    this.longestStepSeconds = Math.max(this.longestStepSeconds, stepSeconds);
    const safeSteps = (this.maxSeconds - this.trainSeconds) / this.longestStepSeconds / 2;
    this.stepsPerReading = Math.floor(Math.min(MAX_UNREAD_STEPS, MAX_UNREAD_SECONDS / stepSeconds, safeSteps));
    return losses;
  }

  [Symbol.dispose](): void {
    tf.dispose(this.unread);
  }
}
