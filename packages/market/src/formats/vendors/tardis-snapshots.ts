import { hasColumn } from '../../tables/column-names.js';
import { onlyWithWord } from '../file-head.js';
import { tableFormat } from '../table-format.js';
import { utcBookParser } from './utc-books.js';

/** `book_snapshot_5` and `book_snapshot_25`. */
export const tardisSnapshots = onlyWithWord(
  /local.?timestamp/i,
  tableFormat({
    kind: 'books',
    title: 'Tardis snapshots',
    isHeader: (names) => hasColumn(names, ['localtimestamp']) && hasColumn(names, ['asks0amount']),
    parser: utcBookParser,
  }),
);
