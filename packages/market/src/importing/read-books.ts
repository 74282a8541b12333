import { openBookFile } from '../formats/registry.js';
import { canonicalSymbol } from '../markets/registry.js';
import { FileSymbols } from './file-symbols.js';
import { ImportCollector } from './import-collector.js';
import type { ImportEvent, ImportOptions, SourceFile } from './types.js';
import { zoneName } from './zone-clock.js';

const PROGRESS_INTERVAL_MS = 200;

/**
 * Reads files of order books, no faster than its events are taken. A fault in a file or an option throws an
 * InputError, perhaps after blocks have been yielded, so nothing should be published before the generator ends.
 */
export async function* readBooks(files: readonly SourceFile[], options: ImportOptions): AsyncGenerator<ImportEvent> {
  const chosenSymbol = options.symbol === undefined ? undefined : canonicalSymbol(options.symbol);
  const collector = new ImportCollector({ ...options, zone: options.zone && zoneName(options.zone) });
  let bytesRead = 0;
  let nextProgressMs = 0;

  for (const file of files) {
    const reader = await openBookFile(file, options);
    const symbols = new FileSymbols(file.name, chosenSymbol);
    const earlierBytes = bytesRead;
    for await (const fileBytes of reader.read((row) => collector.addBook(symbols.of(row.symbol), row))) {
      bytesRead = earlierBytes + fileBytes;
      yield* collector.takeBlocks();
      if (performance.now() >= nextProgressMs) {
        nextProgressMs = performance.now() + PROGRESS_INTERVAL_MS;
        yield { type: 'progress', bytesRead, ticks: collector.ticks };
      }
    }
  }
  yield { type: 'progress', bytesRead, ticks: collector.ticks };
  yield* collector.finish();
}
