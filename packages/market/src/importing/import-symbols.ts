import { InputError } from '../errors.js';
import { canonicalSymbol, marketOf } from '../markets/registry.js';
import { cleanCell } from '../tables/cells.js';
import { UNDECODED } from './file-faults.js';
import { MAX_STOCKS } from './limits.js';
import { stockOfPath } from './stock-of-path.js';
import type { ImportOptions } from './types.js';

function stockOfBooks(fileName: string): string {
  const stock = stockOfPath(fileName);
  if (stock) return stock;
  throw new InputError('The file has no symbol column, and its path holds only dates. Name the stock with --symbol.');
}

/** Says which stock each row belongs to: the one that the user named, the row's, or the file's. Books come first. */
export class ImportSymbols {
  private readonly chosen: string | undefined;
  private readonly withBooks = new Set<string>();
  /** The first exchange code in a file that `chosen` overrides. */
  private overridden: { code: string; kind: string } | undefined;

  constructor(private readonly options: ImportOptions) {
    this.chosen = options.symbol === undefined ? undefined : canonicalSymbol(options.symbol);
  }

  /** Whether the stock is stored, or its books have been read. */
  hasBooks(symbol: string): boolean {
    return this.withBooks.has(symbol) || this.options.storedZones.has(symbol);
  }

  /** Gives the stock for a row's symbol cell. */
  forFile(fileName: string, kind: 'books' | 'queues', hasUnreadBooks = false): (cell: string | undefined) => string {
    const byCell = new Map<string | undefined, string>();
    let firstInFile: string | undefined;
    const resolve = (text: string | undefined): string => {
      if (this.chosen === undefined) {
        if (text === '') throw new InputError('The row has no symbol. Fill it in, or name the stock with --symbol.');
        return canonicalSymbol(
          text ?? (kind === 'books' ? stockOfBooks(fileName) : this.stockOfQueues(fileName, hasUnreadBooks)),
        );
      }
      const own = text && (text.includes(UNDECODED) ? text : canonicalSymbol(text));
      if (own && own !== (firstInFile ??= own)) {
        throw new InputError(
          `The file holds both ${firstInFile} and ${own}, which --symbol would merge. Leave out --symbol.`,
        );
      }
      if (own && marketOf(own)) this.checkCode(own, kind, this.chosen);
      return this.chosen;
    };
    return (cell) => {
      let symbol = byCell.get(cell);
      if (symbol === undefined) {
        // A cell is a slice of the file's text, and would keep all of that piece in memory. A clone does not.
        symbol = structuredClone(resolve(cell && cleanCell(cell)));
        if (byCell.size > 2 * MAX_STOCKS) byCell.clear();
        byCell.set(structuredClone(cell), symbol);
        if (kind === 'books') this.withBooks.add(symbol);
      }
      return symbol;
    };
  }

  private stockOfQueues(fileName: string, hasUnreadBooks: boolean): string {
    const named = stockOfPath(fileName) && canonicalSymbol(stockOfPath(fileName));
    if (marketOf(named) || this.hasBooks(named)) return named;
    if (this.withBooks.size === 1) return [...this.withBooks][0];
    // The books that a preview left unread may be of the named stock.
    if (hasUnreadBooks && named) return named;
    throw new InputError('The queues have no symbol column. Add one, or name their stock with --symbol.');
  }

  /** --symbol may rename a stock, but not give it another's data. */
  private checkCode(code: string, kind: 'books' | 'queues', chosen: string): void {
    const first = (this.overridden ??= { code, kind });
    if (code !== first.code) {
      throw new InputError(
        `These are ${kind} of ${code} and ${first.kind} of ${first.code}, which --symbol would merge. Leave out --symbol.`,
      );
    }
    if (code !== chosen && marketOf(chosen)) {
      throw new InputError(
        `These are ${kind} of ${code}, but --symbol names ${chosen}, another stock. Leave out --symbol.`,
      );
    }
  }
}
