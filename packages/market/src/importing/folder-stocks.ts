import { stemOf } from './import-symbols.js';
import { stockOfPath } from './stock-of-path.js';
import type { SourceFile } from './types.js';

const NO_STOCK = 'The file has no symbol column, and its path holds only dates. Name the stock with --symbol.';

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);

/**
 * Readers take a file's stock from the last part of its name. A file such as AAPL/2024-01-02.csv is given to them with
 * its stock as one more part, which is taken out of whatever they say.
 */
export class FolderStocks {
  readonly files: SourceFile[];
  private readonly aliases = new Map<string, string>();

  constructor(files: readonly SourceFile[]) {
    // LOBSTER's names say more than the stock.
    const lobsterFolders = new Set(
      files.flatMap(({ name }) => (/message/i.test(stemOf(name)) ? [folderOf(name)] : [])),
    );
    this.files = files.map((file) => {
      const { name } = file;
      if (!folderOf(name) || lobsterFolders.has(folderOf(name)) || stockOfPath(name) === stemOf(name)) return file;
      const alias = `${name}/${stockOfPath(name)}.csv`;
      this.aliases.set(name, alias);
      return { ...file, name: alias };
    });
  }

  restore(text: string): string {
    let restored = text.replace(/(?<=\/\.csv(, line \d+)?: )The symbol "" .*/, NO_STOCK);
    for (const [name, alias] of this.aliases) restored = restored.replaceAll(alias, () => name);
    return restored;
  }
}
