import { InputError } from '../errors.js';
import type { StockMarks } from '../formats/exported/stock-marks.js';
import type { ImportEvent } from './types.js';

/** Carries what an export says of its stock to the stock's event, and keeps simulated data apart from measured data. */
export class StockOrigins {
  private readonly isSimulated = new Map<string, boolean>();
  private readonly exportedTicks = new Map<string, string>();
  private last: { symbol: string; isSimulated: boolean } | undefined;

  /** Notes what a row says of its stock, and gives the symbol back. */
  note(symbol: string, row: object): string {
    const { isSimulated = false, exportedTick } = row as Partial<StockMarks>;
    if (exportedTick) this.exportedTicks.set(symbol, exportedTick);
    if (this.last?.symbol === symbol && this.last.isSimulated === isSimulated) return symbol;
    if (this.isSimulated.get(symbol) === !isSimulated) {
      throw new InputError(`${symbol} has both simulated and measured rows. Import them under two symbols.`);
    }
    this.isSimulated.set(symbol, isSimulated);
    this.last = { symbol, isSimulated };
    return symbol;
  }

  mark(event: ImportEvent): ImportEvent {
    if (event.type !== 'stock') return event;
    const simulated = this.isSimulated.get(event.symbol) ? { sector: 'Simulated', informedBrokers: [] } : undefined;
    return { ...event, simulated, exportedTick: this.exportedTicks.get(event.symbol) };
  }
}
