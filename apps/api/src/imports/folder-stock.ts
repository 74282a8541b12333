import { stemOf } from '@lobscope/market/importing/import-symbols';
import { stockOfPath } from '@lobscope/market/importing/stock-of-path';

const NO_STOCK = 'The file has no symbol column, and its path holds only dates. Name the stock with --symbol.';

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);

/**
 * Readers take a file's stock from the last part of its name. A file such as AAPL/2024-01-02.csv is given to them with
 * its stock as one more part, which is taken out of whatever they say.
 */
export class FolderStocks {
  private readonly aliases = new Map<string, string>();

  constructor(names: readonly string[]) {
    // LOBSTER's names say more than the stock, and an archive's members have names of their own.
    const lobsterFolders = new Set(names.filter((name) => /message/i.test(stemOf(name))).map(folderOf));
    for (const name of names) {
      if (!folderOf(name) || lobsterFolders.has(folderOf(name)) || /\.zip$/i.test(name)) continue;
      const stock = stockOfPath(name);
      if (stock !== stemOf(name)) this.aliases.set(name, `${name}/${stock}.csv`);
    }
  }

  aliasOf(name: string): string {
    return this.aliases.get(name) ?? name;
  }

  restore(text: string): string {
    let restored = text.replace(/(?<=\/\.csv(, line \d+)?: )The symbol "" .*/, NO_STOCK);
    for (const [name, alias] of this.aliases) restored = restored.replaceAll(alias, () => name);
    return restored;
  }
}
