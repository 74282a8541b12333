import { InputError } from '../errors.js';
import { ASK_PRICE, BID_PRICE, LEVEL_VALUES } from './book-format.js';

/** An auction's books may all be crossed, so a few rows prove nothing. */
const MIN_CROSSED_ROWS = 20;
const MAX_CROSSED_SHARE = 0.95;

/**
 * Notices columns that are not what their names say. Real feeds have the odd crossed or unsorted book, so only what
 * holds for most of a file counts.
 */
export class LevelOrderCheck {
  /** Rows whose second price is further from the other side than their first, less those where it is nearer. */
  private askOrder = 0;
  private bidOrder = 0;
  private twoSidedRows = 0;
  private crossedRows = 0;

  add(values: Float64Array): void {
    const [ask, bid] = [values[ASK_PRICE], values[BID_PRICE]];
    if (ask > 0 && bid > 0) {
      this.twoSidedRows++;
      if (bid > ask) this.crossedRows++;
    }
    if (values.length === LEVEL_VALUES) return;
    const [nextAsk, nextBid] = [values[LEVEL_VALUES + ASK_PRICE], values[LEVEL_VALUES + BID_PRICE]];
    if (ask > 0 && nextAsk > 0) this.askOrder += Math.sign(nextAsk - ask);
    if (bid > 0 && nextBid > 0) this.bidOrder += Math.sign(bid - nextBid);
  }

  finish(): void {
    if (this.askOrder < 0 || this.bidOrder < 0) {
      throw new InputError(
        `In most rows the ${this.askOrder < 0 ? 'ask prices fall' : 'bid prices rise'} from the first level to the ` +
          'second. Check that the first level is the best, and that bids and asks are not swapped.',
      );
    }
    if (this.crossedRows >= MIN_CROSSED_ROWS && this.crossedRows > MAX_CROSSED_SHARE * this.twoSidedRows) {
      throw new InputError('In nearly every row the bid is above the ask. Check that their columns are not swapped.');
    }
  }
}
