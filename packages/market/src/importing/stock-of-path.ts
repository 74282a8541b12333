import { unescape } from 'node:querystring';
import { keyOf, SYMBOL_NAMES } from '../tables/column-names.js';

const DATE =
  /(?:date=)?(?<!\d)((?:19|20)\d\d)[-_./]?(0[1-9]|1[0-2])[-_./]?(?:0[1-9]|[12]\d|3[01])(?:[T_ -]\d\d(?:[-:.]?\d\d){1,2})?(?!\d)/;
const CONTENT_WORDS = 'order[-_ ]?books?|books?|queues?|quotes|snapshots?|depth|ticks|data|(?:part|day|data)[-_ ]?\\d+';
const AT_EDGES = new RegExp(`^[-_. ]+|(?:(?:^|[-_. ])(?:${CONTENT_WORDS})|[-_. ])$`, 'i');

/** Only in lower case, as CSV and LOB are tickers too. */
const KIND_FOLDER = /^(raw|clean|cleaned|processed|csv|parquet|lob|l2|level[-_ ]?2)$/;

export function stemOf(fileName: string): string {
  const name = fileName.split(/[\\/]/).at(-1) ?? '';
  // Only known endings go, as codes such as 700.HK and BRK.B have points of their own.
  return name.replace(/(\.(csv|tsv|psv|txt|dat|parquet|pq|jsonl?|ndjson|dbn))?(\.(gz|gzip|zstd?))?$/i, '');
}

/** A partitioned table keeps its symbol column in folders like symbol=AAPL, and its files' names mean nothing. */
function stockOfPartition(path: string): string | undefined {
  const partitions = [...path.matchAll(/(?:^|(?<=\/))([^/=]+)=([^/]+)\//g)];
  return partitions.findLast(([, key]) => SYMBOL_NAMES.includes(keyOf(key)))?.[2];
}

/** A name without the words that say what it holds. */
function bare(part: string): string {
  const shorter = part.replace(AT_EDGES, '');
  return shorter === part ? part : bare(shorter);
}

/**
 * The stock that a path like AAPL/2024-01-02.csv or 2024-01-02/AAPL_book.csv names: its last part that is more than a
 * date or a word for what it holds. It is blank where the path has only dates.
 */
export function stockOfPath(path: string): string {
  const partition = stockOfPartition(path);
  if (partition) return unescape(partition);
  const folders = path.slice(0, path.lastIndexOf('/') + 1).replace(/\.zip\//gi, '/');
  const withoutEnding = folders.replace(/(?<![^/])(year|month|day|hour)=\d+\//gi, '') + stemOf(path);
  const [, year, month] = DATE.exec(withoutEnding) ?? [];
  // Only beside a date, since a number like 2018 may be a stock's code.
  const isPeriod = new RegExp(year ? `^(${year}|${month}|${year}[-_.]?${month})$` : '^$');
  const parts = withoutEnding
    .replace(new RegExp(DATE, 'g'), '')
    .split('/')
    .filter((part, at, all) => /[^-_. ]/.test(part) && (at === all.length - 1 || !isPeriod.test(part)))
    .filter((part, at) => at === 0 || part === stemOf(path) || !KIND_FOLDER.test(part));
  return parts.map(bare).findLast(Boolean) ?? parts.at(-1)?.replace(/^[-_. ]+|[-_. ]+$/g, '') ?? '';
}

/** Whether a file's own name, being a date or part of a partitioned table, says nothing of its stock. */
export function isNamedByFolders(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (stockOfPartition(path) !== undefined) return true;
  return (DATE.test(name) && bare(stockOfPath(name)) === '') || (/^\d\d$/.test(stemOf(name)) && DATE.test(path));
}
