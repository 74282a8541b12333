import type { Book } from '../data/book-reader.js';
import type { Column, InputEncoding } from './encoding.js';
import { SideFlow } from './side-flow.js';

const SPANS_TICKS = { kindsOfFlow: 5, netFlow: 20, briefTurnover: 8, turnover: 100, volatility: 1000 };

/** Turnover well under this share of a typical size counts as none, so that a still book has a logarithm. */
const NEGLIGIBLE_TURNOVER_SHARE = 0.003;

/** The mirror signs of: three kinds of flow, the net flow at the front, two means of turnover, and volatility. */
const SIGNS: readonly Column['sign'][] = [-1, -1, -1, -1, 1, 1, 1];

/** A mean in which each earlier value weighs less by 1 / `span`. */
class FadingMean {
  private sum = 0;
  private weight = 0;
  private readonly kept: number;

  constructor(span: number) {
    this.kept = 1 - 1 / span;
  }

  next(value: number): number {
    this.sum = this.kept * this.sum + value;
    this.weight = this.kept * this.weight + 1;
    return this.sum / this.weight;
  }
}

/** The bids' flow less the asks', in units of recent turnover, as a fading mean that varies alike for any span. */
function flowColumn(span: number): (lead: number, turnover: number) => number {
  const mean = new FadingMean(span);
  return (lead, turnover) => Math.sqrt(span) * mean.next(Math.asinh((2 * lead) / turnover));
}

/** What a network cannot work out from levels that shift with the price, or over more ticks than its gradient reaches. */
class OrderFlow {
  private readonly asks: SideFlow;
  private readonly bids: SideFlow;
  private readonly leftFront = flowColumn(SPANS_TICKS.kindsOfFlow);
  private readonly joinedFront = flowColumn(SPANS_TICKS.kindsOfFlow);
  private readonly joinedBehind = flowColumn(SPANS_TICKS.kindsOfFlow);
  private readonly netFront = flowColumn(SPANS_TICKS.netFlow);
  private readonly briefTurnover = new FadingMean(SPANS_TICKS.briefTurnover);
  private readonly turnover = new FadingMean(SPANS_TICKS.turnover);
  private readonly volatility = new FadingMean(SPANS_TICKS.volatility);
  private lastMid = NaN;

  constructor(
    private readonly levels: number,
    private readonly typicalSize: number,
  ) {
    [this.asks, this.bids] = [new SideFlow('ask', levels), new SideFlow('bid', levels)];
  }

  encode(book: Book, rows: Float32Array, at: number): void {
    const { asks, bids, typicalSize } = this;
    asks.next(book);
    bids.next(book);
    const mid = (book.prices[0] + book.prices[this.levels]) / 2;
    const moveTicks = Number.isNaN(this.lastMid) ? 0 : Math.abs(mid - this.lastMid) / book.tickSize;
    this.lastMid = mid;
    const turnover = this.turnover.next(asks.turnover + bids.turnover);
    const briefTurnover = this.briefTurnover.next(asks.turnover + bids.turnover);
    const unit = turnover + typicalSize / 100;
    const [left, joined] = [bids.leftFront - asks.leftFront, bids.joinedFront - asks.joinedFront];

    rows[at++] = this.leftFront(left, unit);
    rows[at++] = this.joinedFront(joined, unit);
    rows[at++] = this.joinedBehind(bids.joinedBehind - asks.joinedBehind, unit);
    rows[at++] = this.netFront(joined - left, unit);
    rows[at++] = Math.log(briefTurnover / typicalSize + NEGLIGIBLE_TURNOVER_SHARE) / 2 + 1;
    rows[at++] = Math.log(turnover / typicalSize + NEGLIGIBLE_TURNOVER_SHARE) / 2 + 1;
    rows[at] = Math.asinh(10 * this.volatility.next(moveTicks)) - 1;
  }
}

/** Adds the columns of `OrderFlow` to an encoding whose scaling has a `typicalSize`. */
export function withOrderFlow(encoding: InputEncoding): InputEncoding {
  return {
    ...encoding,

    columns(levels) {
      const earlier = encoding.columns(levels);
      return [...earlier, ...SIGNS.map((sign, at) => ({ twin: earlier.length + at, sign }))];
    },

    encoders(books, scaling) {
      const encoderFor = encoding.encoders(books, scaling);
      const earlierColumns = encoding.columns(books.levels).length;
      return async (day) => {
        const [encodeEarlier, flow] = [await encoderFor(day), new OrderFlow(books.levels, scaling.typicalSize)];
        return (book, rows, at) => {
          encodeEarlier(book, rows, at);
          flow.encode(book, rows, at + earlierColumns);
        };
      };
    },
  };
}
