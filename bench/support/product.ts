import { ROOT } from '@lobscope/api/installation';
import type { ImportedStock } from '@lobscope/api/imports/import-types';
import type { Run } from '@lobscope/api/runs/run-types';
import { findServer, type ServerRecord } from '@lobscope/api/server/home';
import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import { randomWalkBooks, type RandomWalkOptions } from '@lobscope/market/simulation/random-walk';
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export const COMMAND_LINE = join(ROOT, 'apps/api/dist/cli/main.js');

export type FinishedRun = Required<Run>;

/** A server on a home of its own, driven through the command line as a user would. */
export class Product implements AsyncDisposable {
  server!: ServerRecord;
  private child!: ChildProcess;

  private constructor(
    readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly cores: number[] | undefined,
  ) {}

  /** `cores` confines the server and its trainers. Without DATABASE_URL in `settings`, its database is embedded. */
  static async start(threads: number, cores?: number[], settings: NodeJS.ProcessEnv = {}): Promise<Product> {
    const folder = await mkdtemp(join(tmpdir(), 'lobscope-bench-'));
    const env = {
      ...process.env,
      LOBSCOPE_HOME: folder,
      LOBSCOPE_THREADS: String(threads),
      LOBSCOPE_URL: '',
      // Lines about stopping would fall among a table's rows.
      LOBSCOPE_LOG_LEVEL: 'warn',
      DATABASE_URL: '',
      ...settings,
    };
    const product = new Product(folder, env, cores);
    await product.serve();
    return product;
  }

  /** On the same home, at a new address, with nothing in its caches. */
  async restart(): Promise<void> {
    await this.stop();
    await this.serve();
  }

  async print(...args: string[]): Promise<string> {
    const options = { env: this.env, maxBuffer: 2 ** 28 };
    return (await promisify(execFile)(process.execPath, [COMMAND_LINE, ...args], options)).stdout;
  }

  async command<Result>(...args: string[]): Promise<Result> {
    return JSON.parse(await this.print(...args, '--json')) as Result;
  }

  async writeRandomWalk(symbol: string, options: RandomWalkOptions): Promise<string> {
    const path = join(this.folder, `${symbol}.csv`);
    await writeFile(path, bookCsvChunks(symbol, randomWalkBooks(options)));
    return path;
  }

  async import(...paths: string[]): Promise<ImportedStock[]> {
    return (await this.command<{ stocks: ImportedStock[] }>('import', ...paths)).stocks;
  }

  async simulate(options: Record<string, number | true>): Promise<ImportedStock[]> {
    const args = Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
    return (await this.command<{ stocks: ImportedStock[] }>('simulate', ...args)).stocks;
  }

  async run(spec: object, ...options: string[]): Promise<{ id: string; runs: FinishedRun[] }> {
    const path = join(this.folder, `${randomUUID()}.json`);
    await writeFile(path, JSON.stringify({ study: 'price', ...spec }));
    return this.command('run', path, ...options);
  }

  async graphql<Data>(query: string, variables: object = {}): Promise<Data> {
    const response = await fetch(`${this.server.url}/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${this.server.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = (await response.json()) as { data: Data; errors?: unknown };
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  private async serve(): Promise<void> {
    const confinement = this.cores ? ['taskset', '--cpu-list', this.cores.join()] : [];
    const [program, ...args] = [...confinement, process.execPath, COMMAND_LINE, 'serve', '--port', '0'];
    this.child = spawn(program, args, { env: this.env, stdio: ['ignore', 'ignore', 'inherit'] });
    for (; this.child.exitCode === null; await sleep(100)) {
      const server = findServer(this.folder);
      if (server) return void (this.server = server);
    }
    throw new Error('The server did not start.');
  }

  private async stop(): Promise<void> {
    this.child.kill();
    await once(this.child, 'exit');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
    await rm(this.folder, { recursive: true });
  }
}
