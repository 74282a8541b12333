import { hasColumn } from '../../tables/column-names.js';
import { tableFormat } from '../table-format.js';
import { utcBookParser } from './utc-books.js';

/** `book_snapshot_5` and `book_snapshot_25`. */
export const tardisSnapshots = tableFormat({
  kind: 'books',
  title: 'Tardis snapshots',
  isHeader: (names) => hasColumn(names, ['localtimestamp']) && hasColumn(names, ['asks0amount']),
  parser: utcBookParser,
});
