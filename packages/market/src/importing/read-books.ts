import { withoutRepeatedFolds } from '../formats/fi-2010/folds.js';
import { locate } from './file-faults.js';
import { ImportSymbols } from './import-symbols.js';
import { ImportCollector } from './import-collector.js';
import { ListCollector } from './list-collector.js';
import { openFiles, type Source } from './open-files.js';
import { QueueRuns } from './queue-runs.js';
import { readLobsterPair } from './read-lobster-pair.js';
import { StockOrigins } from './stock-origins.js';
import type { ImportEvent, ImportOptions, SourceFile } from './types.js';
import { zoneName } from './zone-clock.js';

const PROGRESS_INTERVAL_MS = 200;

/**
 * Reads order books and the events, queues and lists that go with them, no faster than its events are taken. A fault in a file
 * or an option throws an InputError, perhaps after blocks have been yielded, so nothing should be published before the
 * generator ends.
 */
export async function* readBooks(files: readonly SourceFile[], options: ImportOptions): AsyncGenerator<ImportEvent> {
  const symbols = new ImportSymbols(options);
  const collector = new ImportCollector({ ...options, zone: options.zone && zoneName(options.zone) });
  const lists = new ListCollector();
  const origins = new StockOrigins();

  async function* collect(reader: Source): AsyncGenerator<number, void> {
    if (reader.kind === 'pair') {
      const symbolOf = symbols.forFile(reader.messages.file, 'books');
      return yield* readLobsterPair(reader, (row) => collector.addBook(origins.note(symbolOf(row.symbol), row), row));
    }
    if (reader.kind === 'brokerNames') return yield* reader.read((row) => lists.addBrokerName(row));
    if (reader.kind === 'sectors') return yield* reader.read((row) => lists.addSector(row));
    const symbolOf = symbols.forFile(reader.file, reader.kind);
    if (reader.kind === 'books')
      return yield* reader.read((row) => collector.addBook(origins.note(symbolOf(row.symbol), row), row));
    const runs = new QueueRuns();
    yield* reader.read((row) => {
      const symbol = origins.note(symbolOf(row.symbol), row);
      collector.addQueueEntry(symbol, runs.place(symbol, row));
    });
    try {
      runs.finish();
    } catch (error) {
      throw locate(error, { file: reader.file });
    }
  }

  let bytesRead = 0;
  let nextProgressMs = 0;
  for (const source of withoutRepeatedFolds(await openFiles(files, options))) {
    const earlierBytes = bytesRead;
    for await (const fileBytes of collect(source)) {
      bytesRead = earlierBytes + fileBytes;
      yield* collector.takeBlocks();
      if (performance.now() >= nextProgressMs) {
        nextProgressMs = performance.now() + PROGRESS_INTERVAL_MS;
        yield { type: 'progress', bytesRead, ticks: collector.ticks };
      }
    }
  }
  yield { type: 'progress', bytesRead, ticks: collector.ticks };
  yield* origins.mark(collector.finish());
  yield* lists.finish();
}
