import { InputError } from '../errors.js';
import { canonicalSymbol } from '../markets/registry.js';
import { cleanCell } from '../tables/cells.js';
import { MAX_STOCKS } from './limits.js';

function stemOf(fileName: string): string {
  const name = fileName.split(/[\\/]/).at(-1) ?? '';
  // Only known endings go, as codes such as 700.HK and BRK.B have points of their own.
  return name.replace(/(\.(csv|tsv|psv|txt|dat))?(\.gz(ip)?)?$/i, '');
}

/** Says which stock each row of one file belongs to: the one that the user named, the row's, or the file's. */
export class FileSymbols {
  private readonly byCell = new Map<string | undefined, string>();
  private firstInFile: string | undefined;

  constructor(
    private readonly fileName: string,
    private readonly chosen: string | undefined,
  ) {}

  of(cell: string | undefined): string {
    let symbol = this.byCell.get(cell);
    if (symbol === undefined) {
      symbol = this.resolve(cell && cleanCell(cell));
      if (this.byCell.size > 2 * MAX_STOCKS) this.byCell.clear();
      // A cell is a slice of the file's text, and would keep all of that piece in memory. A clone does not.
      this.byCell.set(structuredClone(cell), (symbol = structuredClone(symbol)));
    }
    return symbol;
  }

  private resolve(text: string | undefined): string {
    if (this.chosen === undefined) {
      if (text === '') throw new InputError('The row has no symbol. Fill it in, or name the stock with --symbol.');
      return canonicalSymbol(text ?? stemOf(this.fileName));
    }
    const own = text && (text.includes('\uFFFD') ? text : canonicalSymbol(text));
    if (own && own !== (this.firstInFile ??= own)) {
      throw new InputError(
        `The file holds both ${this.firstInFile} and ${own}, which --symbol would merge. Leave out --symbol.`,
      );
    }
    return this.chosen;
  }
}
