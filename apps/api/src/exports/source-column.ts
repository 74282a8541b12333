import { sourceName, type Batch, type DataTable } from '@lobscope/market/exporting/data-table';

/** Adds `source` to a table with a `stock` column. One experiment may have stocks of both kinds. */
export function withSourceColumn({ name, columns, batches }: DataTable, simulated: ReadonlySet<string>): DataTable {
  const stockColumn = columns.findIndex((column) => column.name === 'stock');
  async function* marked(): AsyncGenerator<Batch> {
    for await (const batch of batches) {
      const symbols = batch[stockColumn] as readonly string[];
      yield [...batch, symbols.map((symbol) => sourceName(simulated.has(symbol)))];
    }
  }
  return { name, columns: [...columns, { name: 'source', type: 'text', isComplete: true }], batches: marked() };
}
