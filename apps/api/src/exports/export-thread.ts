import type { Batch, DataColumn } from '@lobscope/market/exporting/data-table';
import { stockBatch, type StockLayout, type StoredBlock } from '@lobscope/market/exporting/stock-table';
import { tableWriter, type TableFormat } from '@lobscope/market/exporting/write-table';
import { parentPort, workerData } from 'node:worker_threads';

export interface WritingJob {
  readonly format: TableFormat;
  readonly columns: readonly DataColumn[];
  /** Where the rows come as stored blocks. */
  readonly layout?: StockLayout;
}

/** Each is answered with the file's next bytes. Null ends the file. */
export type WritingInput = Batch | StoredBlock | null;

const port = parentPort!;
const { format, columns, layout } = workerData as WritingJob;
const writer = await tableWriter(format, columns);

port.on('message', (input: WritingInput) => {
  const bytes = input ? writer.write('data' in input ? stockBatch(layout!, input) : input) : writer.finish();
  port.postMessage(bytes, [bytes.buffer]);
});
