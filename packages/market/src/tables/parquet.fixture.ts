import { DuckDBInstance } from '@duckdb/node-api';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The bytes of a query's rows as Parquet. In it, `given` is the table in `csv`, with every column as text. */
export async function parquetOf(query: string, { csv = 'unused\n1', options = '' } = {}) {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'lobscope-test-'));
  const [given, path] = ['given.csv', 'made.parquet'].map((name) => join(folder.path, name));
  await writeFile(given, csv);
  const instance = await DuckDBInstance.create(':memory:', { threads: '1' });
  const connection = await instance.connect();
  try {
    const table = `read_csv('${given}', all_varchar = true, header = true, delim = ',', quote = '"')`;
    await connection.run(`COPY (WITH given AS (FROM ${table}) ${query}) TO '${path}' (FORMAT parquet${options})`);
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
  return await readFile(path);
}
