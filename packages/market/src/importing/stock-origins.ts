import { InputError } from '../errors.js';
import type { ImportEvent } from './types.js';

/** Keeps simulated data that was exported marked as simulated, and apart from measured data. */
export class StockOrigins {
  private readonly isSimulated = new Map<string, boolean>();
  private last: { symbol: string; isSimulated: boolean } | undefined;

  /** Notes what a row says of its stock, and gives the symbol back. */
  note(symbol: string, row: object): string {
    const isSimulated = 'isSimulated' in row && row.isSimulated === true;
    if (this.last?.symbol === symbol && this.last.isSimulated === isSimulated) return symbol;
    if (this.isSimulated.get(symbol) === !isSimulated) {
      throw new InputError(`${symbol} has both simulated and measured rows. Import them under two symbols.`);
    }
    this.isSimulated.set(symbol, isSimulated);
    this.last = { symbol, isSimulated };
    return symbol;
  }

  *mark(events: Iterable<ImportEvent>): Generator<ImportEvent> {
    for (const event of events) {
      const isMarked = event.type === 'stock' && this.isSimulated.get(event.symbol);
      yield isMarked ? { ...event, simulated: { sector: 'Simulated', informedBrokers: [] } } : event;
    }
  }
}
