import { clamp } from '../arithmetic.js';
import { BLOCK_TICKS, type BookBlock } from '../book/block.js';
import { formatDecimal, MAX_DECIMALS, POWERS_OF_TEN } from '../book/decimal.js';
import { MAX_STORED_UNITS } from '../book/packed-columns.js';
import { InputError } from '../errors.js';
import { ASK_PRICE, ASK_SIZE, BID_PRICE, BID_SIZE, LEVEL_VALUES } from '../formats/book-format.js';
import { stampNs } from '../time.js';

/** A row starts with its UTC seconds and nanoseconds. */
export const TIME_VALUES = 2;
const FIRST_TICKS = 4;

/** The fewest decimals that make whole numbers of all the prices, or all the sizes, seen so far. */
class Scale {
  decimals = 0;
  private largest = 0;

  constructor(private readonly kind: string) {}

  fit(values: Float64Array, first: number): void {
    let { decimals, largest } = this;
    let factor = POWERS_OF_TEN[decimals];
    for (let at = first; at < values.length; at += 2) {
      const value = values[at];
      if (value > largest) largest = value;
      while (Math.floor(value * factor + 0.5) / factor !== value && decimals < MAX_DECIMALS) {
        factor = POWERS_OF_TEN[++decimals];
      }
    }
    if (largest * factor > MAX_STORED_UNITS) {
      throw new InputError(
        `${this.kind} as large as ${largest} cannot be stored with steps as fine as ` +
          `${formatDecimal({ units: 1, decimals })}, since that takes over 15 digits. Round them.`,
      );
    }
    this.decimals = decimals;
    this.largest = largest;
  }
}

/** Gathers rows into blocks. It starts small, since an import may have one for each of thousands of stocks. */
export class BlockBuffer {
  ticks = 0;
  private readonly width: number;
  private rows = new Float64Array(0);
  private prices = new Scale('Prices');
  private sizes = new Scale('Sizes');

  constructor(readonly levels: number) {
    this.width = TIME_VALUES + levels * LEVEL_VALUES;
  }

  get heldBytes(): number {
    return this.rows.byteLength;
  }

  add(utcSeconds: number, nanoseconds: number, values: Float64Array): void {
    this.prices.fit(values, ASK_PRICE);
    this.sizes.fit(values, ASK_SIZE);
    const at = this.ticks * this.width;
    if (at === this.rows.length) {
      const larger = new Float64Array(clamp(4 * this.ticks, FIRST_TICKS, BLOCK_TICKS) * this.width);
      larger.set(this.rows);
      this.rows = larger;
    }
    this.rows[at] = utcSeconds;
    this.rows[at + 1] = nanoseconds;
    this.rows.set(values, at + TIME_VALUES);
    this.ticks++;
  }

  /** The rows in a form that depends on nothing but their times and amounts: not on scales, nor on where blocks end. */
  canonicalRows(): Float64Array {
    return this.rows.subarray(0, this.ticks * this.width);
  }

  /** Empties the buffer. */
  takeBlock(day: string): BookBlock {
    const { rows, width, ticks, prices, sizes } = this;
    const offsetsNs = new Float64Array(ticks);
    for (let tick = 0; tick < ticks; tick++) {
      offsetsNs[tick] = (rows[tick * width] - rows[0]) * 1e9 + (rows[tick * width + 1] - rows[1]);
    }
    const block: BookBlock = {
      day,
      startNs: stampNs({ seconds: rows[0], nanoseconds: rows[1] }),
      offsetsNs,
      levels: this.levels,
      priceDecimals: prices.decimals,
      sizeDecimals: sizes.decimals,
      askPrices: this.column(ASK_PRICE, prices),
      askSizes: this.column(ASK_SIZE, sizes),
      bidPrices: this.column(BID_PRICE, prices),
      bidSizes: this.column(BID_SIZE, sizes),
    };
    this.ticks = 0;
    this.prices = new Scale('Prices');
    this.sizes = new Scale('Sizes');
    return block;
  }

  /** Exact: up to MAX_STORED_UNITS, the two roundings in a scaled value come to at most a quarter of a unit. */
  private column(place: number, scale: Scale): Float64Array {
    const { rows, width, ticks, levels } = this;
    const factor = POWERS_OF_TEN[scale.decimals];
    const units = new Float64Array(ticks * levels);
    for (let tick = 0, to = 0; tick < ticks; tick++) {
      for (let level = 0, from = tick * width + TIME_VALUES + place; level < levels; level++, from += LEVEL_VALUES) {
        units[to++] = Math.floor(rows[from] * factor + 0.5);
      }
    }
    return units;
  }
}
