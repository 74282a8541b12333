import { openFiles } from './open-files.js';
import { SourceCollector } from './source-collector.js';
import type { ImportEvent, ImportOptions, SourceFile } from './types.js';

const PROGRESS_INTERVAL_MS = 200;

/**
 * Reads order books and the events, queues and lists that go with them, no faster than its events are taken. A fault in a file
 * or an option throws an InputError, perhaps after blocks have been yielded, so nothing should be published before the
 * generator ends.
 */
export async function* readBooks(files: readonly SourceFile[], options: ImportOptions): AsyncGenerator<ImportEvent> {
  const collector = new SourceCollector(options);
  let bytesRead = 0;
  let nextProgressMs = 0;
  for (const source of await openFiles(files, options)) {
    const earlierBytes = bytesRead;
    for await (const fileBytes of collector.collect(source)) {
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
