import type { DuckDBConnection, DuckDBDataChunk, DuckDBInstance, DuckDBResult } from '@duckdb/node-api';
import { FileFault } from '../importing/file-faults.js';

/** Pages are read as they are needed, so this does not grow with a file or its row groups. */
const MEMORY_LIMIT_MB = 768;

const SETTINGS = {
  threads: '1',
  memory_limit: `${MEMORY_LIMIT_MB}MB`,
  temp_directory: '',
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  enable_external_file_cache: 'false',
};

function sqlText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** A DuckDB that can reach one Parquet file and nothing else. */
export class ParquetFile implements Disposable {
  private constructor(
    private readonly name: string,
    private readonly path: string,
    private readonly instance: DuckDBInstance,
    private readonly connection: DuckDBConnection,
  ) {}

  static async open(name: string, path: string): Promise<ParquetFile> {
    const { DuckDBInstance } = await import('@duckdb/node-api');
    const instance = await DuckDBInstance.create(':memory:', SETTINGS);
    const file = new ParquetFile(name, path, instance, await instance.connect());
    // Prefetching loads a whole row group, which may be the whole file.
    await file.connection.run(`SET disable_parquet_prefetching = true; SET streaming_buffer_size = '2MB'`);
    await file.connection.run(`SET allowed_paths = [${sqlText(path)}]; SET enable_external_access = false`);
    return file;
  }

  /** In SQL. DuckDB would take a folder named like a=b for a column, and cut Spark's times to microseconds. */
  get rows(): string {
    return `read_parquet(${sqlText(this.path)}, hive_partitioning = false, binary_as_string = true, int96_as = 'timestamp_ns')`;
  }

  /** In SQL, where `table` is one of DuckDB's functions for it. */
  metadata(table: 'parquet_file_metadata' | 'parquet_kv_metadata'): string {
    return `${table}(${sqlText(this.path)})`;
  }

  async all(sql: string): Promise<unknown[][]> {
    return (await this.connection.runAndReadAll(sql).catch(this.refuse)).getRowsJS();
  }

  /** Each lasts until the next is asked for, which DuckDB meanwhile decodes on another thread. */
  async *chunks(sql: string): AsyncGenerator<DuckDBDataChunk> {
    const result: DuckDBResult = await this.connection.stream(sql).catch(this.refuse);
    const fetch = (): Promise<DuckDBDataChunk | Error | null> => result.fetchChunk().catch((error: Error) => error);
    let next = fetch();
    try {
      for (let chunk = await next; chunk; chunk = await next) {
        if (chunk instanceof Error) this.refuse(chunk);
        if (chunk.rowCount === 0) break;
        next = fetch();
        yield chunk;
        // The garbage collector cannot see a chunk's size, and would be in no hurry to free it.
        chunk.reset();
      }
    } finally {
      await next;
      result.closeSync();
    }
  }

  damaged(detail: string): FileFault {
    return new FileFault(
      { file: this.name },
      `The Parquet data is cut off, damaged or encrypted (${detail}). Copy or write the file again.`,
    );
  }

  [Symbol.dispose](): void {
    this.connection.closeSync();
    this.instance.closeSync();
  }

  private readonly refuse: (error: Error) => never = ({ message }) => {
    if (message.startsWith('Out of Memory')) {
      const cause = `Reading it takes over ${MEMORY_LIMIT_MB} MB at once. Write it again with smaller row groups.`;
      throw new FileFault({ file: this.name }, cause);
    }
    const [detail] = message.replaceAll(this.path, this.name).split('\n');
    throw this.damaged(
      detail
        .replace(/^[\w ]*Error: /, '')
        .replace(/\p{Cc}/gu, ' ')
        .slice(0, 160),
    );
  };
}
