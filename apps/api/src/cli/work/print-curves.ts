import type { Table } from '../../reports/report-types.js';
import type { Client } from '../client.js';
import { print, printProse } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';
import { readWork } from './work.js';

/** The report's tables of a transparency curve: overall, and its gains by sector or stock if that is asked for. */
export async function printCurves(client: Client, id: string, by?: 'sector' | 'stock'): Promise<void> {
  const read = async (fields: string): Promise<Table[]> =>
    (await readWork<{ report: { tables: Table[] } }>(client, { kind: 'experiment', id }, `report { ${fields} }`)).report
      .tables;
  const wanted = new RegExp(`^transparency(-gains${by ? `-by-${by}` : ''})?-k\\d+$`);
  for (const { id: table } of (await read('tables { id }')).filter((each) => wanted.test(each.id))) {
    const [{ title, note, columns, rows }] = await read(
      `tables(table: "${table}") { title note columns { title } rows { text interval } }`,
    );
    const cellsOf = (row: (typeof rows)[number]): [string, string][] =>
      row.map(({ text, interval }, at) => [columns[at].title, interval ? `${text} (${interval})` : text]);
    printProse(`\n${title}`, 'bold');
    printTable(
      rows.map((row) => Object.fromEntries(cellsOf(row))),
      { labels: 2, optional: ['Seeds', 'Momentum F1'] },
    );
    print();
    printProse(note);
  }
}
