import { formatCount } from '@lobscope/market/wording';
import type {
  ImportPreview,
  PreviewedColumn,
  PreviewedFile,
  PreviewedStock,
} from '../../imports/import-preview-types.js';
import type { ImportInput } from '../../imports/import-types.js';
import type { Client } from '../client.js';
import { describeTick, describeZone } from './import-report.js';
import { print } from '../terminal/print.js';
import { printTable } from '../terminal/table.js';

const PREVIEW_IMPORT = `query ($input: ImportInput!) {
  previewImport(input: $input) {
    whole omittedFiles omittedStocks faults
    files { name format kinds whole fault columns { name role } }
    stocks {
      symbol stored zone zoneSource tick tickSource levels
      books { time usable bids { level price size } asks { level price size } }
      queues { time side entries { broker position } }
    }
    fittingMappings { name }
  }
}`;

const STOCKS_WITH_ROWS = 3;
const SHOWN_BROKERS = 10;
const SHOWN_LEVELS = 2;
const SHOWN_COLUMNS = 60;

export async function requestPreview(client: Client, input: ImportInput): Promise<ImportPreview> {
  return (await client.request<{ previewImport: ImportPreview }>(PREVIEW_IMPORT, { input })).previewImport;
}

const levelOf = ({ role }: PreviewedColumn): number => Number(/\d+$/.exec(role ?? '')?.[0] ?? 0);

function printColumns(columns: readonly PreviewedColumn[]): void {
  const renamed = columns.filter(({ name, role }) => name !== role);
  const shown = renamed.filter((column) => levelOf(column) <= SHOWN_LEVELS).slice(0, SHOWN_COLUMNS);
  if (shown.length > 0) {
    printTable(
      shown.map(({ name, role }) => ({ '': '', Column: name || '(no name)', 'Read as': role ?? '(not read)' })),
    );
  }
  const read = columns.filter(({ role }) => role).length;
  const more = renamed.length > shown.length ? ' --json lists them all.' : '';
  if (columns.length > 0) print(`  ${read} of ${columns.length} columns are read.${more}`);
}

/** Files with the same columns share one table of them. */
function printFiles(files: readonly PreviewedFile[]): void {
  for (const alike of Map.groupBy(files, ({ format, columns }) => JSON.stringify([format, columns])).values()) {
    for (const { name, format, fault } of alike) {
      print(`${name}: ${format ?? 'not recognised'}${format && fault ? ' (has a fault)' : ''}`);
    }
    const [{ format, columns }] = alike;
    const names = columns.slice(0, SHOWN_COLUMNS).map(({ name }) => JSON.stringify(name));
    if (format) printColumns(columns);
    else if (names.length > 0) print(`  Columns: ${names.join(', ')}${columns.length > names.length ? ', …' : ''}`);
    print();
  }
}

function printFirstRows({ symbol, books, queues }: PreviewedStock): void {
  if (books.length > 0) {
    print(`\nFirst books of ${symbol}, at the best level`);
    printTable(
      books.map(({ time, bids: [bid], asks: [ask] }) => ({
        'Time (UTC)': time,
        'Bid size': bid?.size ?? '',
        Bid: bid?.price ?? '',
        Ask: ask?.price ?? '',
        'Ask size': ask?.size ?? '',
      })),
    );
  }
  if (queues.length > 0) {
    print(`\nFirst queues of ${symbol}`);
    printTable(
      queues.map(({ time, side, entries }) => ({
        'Time (UTC)': time,
        Side: side,
        Entries: String(entries.length),
        'First brokers': entries
          .slice(0, SHOWN_BROKERS)
          .map(({ broker }) => broker)
          .join(' '),
      })),
    );
  }
}

function printStocks(stocks: readonly PreviewedStock[]): void {
  printTable(
    stocks.map((stock) => ({
      Stock: stock.symbol,
      State: stock.stored ? 'stored' : 'new',
      Levels: String(stock.levels ?? ''),
      Tick: stock.tickSource ? describeTick(stock.tick, stock.tickSource) : 'not known yet',
      Zone: describeZone(stock),
    })),
  );
  for (const stock of stocks.slice(0, STOCKS_WITH_ROWS)) printFirstRows(stock);
  print();
}

export function printPreview(preview: ImportPreview, usesMapping: boolean): void {
  const { files, stocks, faults, omittedFiles, omittedStocks, fittingMappings } = preview;
  printFiles(files);
  if (stocks.length > 0) printStocks(stocks);
  const notes = [
    omittedFiles > 0 && `${formatCount(omittedFiles)} more files were not looked at.`,
    omittedStocks > 0 && `${formatCount(omittedStocks)} more stocks are not listed.`,
    !preview.whole &&
      stocks.length > 0 &&
      'This is from the start of the files alone. Later rows may hold more stocks or faults, or change a tick size.',
    !usesMapping &&
      fittingMappings.length > 0 &&
      `Saved mappings that fit these columns, for --mapping: ${fittingMappings.map(({ name }) => JSON.stringify(name)).join(', ')}.`,
    faults.length > 0 &&
      files.some(({ fault, columns }) => fault && columns.length > 0) &&
      'To say what a column holds, give --column NAME=ROLE, like --column "Best offer=ask_price_1".',
    'Nothing was imported.',
  ];
  print(notes.filter(Boolean).join('\n'));
}
