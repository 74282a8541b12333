import { FileFault } from '../importing/file-faults.js';
import { MAX_COLUMNS, MAX_UNPACKED_BYTES } from '../importing/limits.js';
import { zoneName } from '../importing/zone-clock.js';
import { formatCount } from '../wording.js';
import { cleanCell } from './cells.js';
import type { ParquetFile } from './parquet-file.js';

const KINDS = [
  ['nested', /^(STRUCT|MAP|UNION|VARIANT)|\]$/],
  ['single', /^FLOAT$/],
  ['double', /^DOUBLE$/],
  ['exact', /^(U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?$|DECIMAL)/],
  ['utcTime', /^TIMESTAMP(TZ| WITH)/],
  ['localTime', /^TIMESTAMP/],
] as const;

export interface ParquetColumn {
  readonly name: string;
  /** In SQL. */
  readonly reference: string;
  /** Coarser times reach further from 1970 than nanoseconds can count. */
  readonly hasNanoseconds: boolean;
  readonly kind: (typeof KINDS)[number][0] | 'text';
}

export interface ParquetSchema {
  readonly columns: readonly ParquetColumn[];
  readonly rows: number;
  readonly zone: string | undefined;
}

/** What pandas and Dask call an index with no name. */
const UNNAMED_INDEX = /^__(index_level_0|null_dask_index)__$/;

/** In Arrow's binary schema, text is kept as it is, with a zero after it. */
const ZONE_TEXT = /(?<=\0)(?:[A-Z][a-z]+(?:\/[A-Z][\w+-]+)+|[+-]\d\d:\d\d)(?=\0)/g;

/** Parquet only says that times are in UTC. pandas, polars and R add their zone in an Arrow schema, which DuckDB skips. */
async function namedZone(file: ParquetFile): Promise<string | undefined> {
  const schemas = await file.all(
    `SELECT value FROM ${file.metadata('parquet_kv_metadata')} WHERE key = 'ARROW:schema'`,
  );
  const text = schemas.map(([value]) =>
    Buffer.from(Buffer.from(value as Uint8Array).toString(), 'base64').toString('latin1'),
  );
  const zones = new Set<string>();
  for (const name of new Set(text.join('').match(ZONE_TEXT))) {
    try {
      if (!/UTC$|GMT$|00:00$/.test(name)) zones.add(zoneName(name));
    } catch {
      // It was a column's name, like Bid/Ask.
    }
  }
  return zones.size === 1 ? [...zones][0] : undefined;
}

export async function readSchema(file: ParquetFile, fileName: string): Promise<ParquetSchema> {
  const described = (await file.all(`DESCRIBE FROM ${file.rows}`)) as [name: string, type: string][];
  if (described.length > MAX_COLUMNS) {
    throw new FileFault({ file: fileName }, `There are over ${formatCount(MAX_COLUMNS)} columns.`);
  }
  const columns = described.map(([name, type], at): ParquetColumn => {
    const kind = KINDS.find(([, pattern]) => pattern.test(type))?.[0] ?? 'text';
    return {
      name: UNNAMED_INDEX.test(name) ? '' : cleanCell(name),
      reference: `#${at + 1}`,
      kind,
      hasNanoseconds: type.endsWith('_NS'),
    };
  });
  const [[rows]] = await file.all(`SELECT num_rows FROM ${file.metadata('parquet_file_metadata')}`);
  // A few bytes can stand for any number of equal values. As text, each would take two bytes or more.
  if (2 * Number(rows) * columns.length > MAX_UNPACKED_BYTES) {
    throw new FileFault(
      { file: fileName },
      `There are over ${formatCount(MAX_UNPACKED_BYTES / 2)} values. Split the file.`,
    );
  }
  return {
    // An unnamed index goes first, as in the CSV that pandas writes.
    columns: columns.sort((a, b) => Number(b.name === '') - Number(a.name === '')),
    rows: Number(rows),
    zone: columns.some(({ kind }) => kind === 'utcTime') ? await namedZone(file) : undefined,
  };
}
