import type { TestServer } from '../support/server.js';
import { importUpdates, startImport, upload } from '../support/imports.js';

const FIELDS = `status error errorCode brokerNames sectors stocks {
  symbol sector days firstDay ticks unusableTicks levels tick tickSource zone zoneSource events feed brokers queues
  queueDays addedDays unchangedDays replacedDays
}`;

export async function importEnd(server: TestServer, id: string) {
  return (await Array.fromAsync(importUpdates(server, id, FIELDS))).at(-1);
}

/** Takes the files' text by their names, and gives the import as it ended. */
export async function importTexts(server: TestServer, files: Record<string, string>, input = {}) {
  const uploads = await Promise.all(Object.entries(files).map(([name, text]) => upload(server, name, text)));
  return importEnd(server, await startImport(server, { uploads, ...input }));
}
