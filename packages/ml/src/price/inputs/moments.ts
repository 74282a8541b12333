/** A running mean and population deviation. Sums are taken about the first value, so a high price loses no precision. */
export class Moments {
  private origin = 0;
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    if (this.count++ === 0) this.origin = value;
    this.sum += value - this.origin;
    this.squares += (value - this.origin) ** 2;
  }

  get mean(): number {
    return this.count > 0 ? this.origin + this.sum / this.count : 0;
  }

  /** 1 where the values never vary, so that it is always safe to divide by. */
  get deviation(): number {
    const variance = this.squares / this.count - (this.sum / this.count) ** 2;
    return variance > 0 ? Math.sqrt(variance) : 1;
  }
}
