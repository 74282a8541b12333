import { openDatabase, type Database } from '@lobscope/api/database/database';
import { findServer } from '@lobscope/api/server/home';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../test/support/postgres.js';
import { KEEP_HISTORY } from './history.js';
import { Service } from './service.js';
import { until } from './until.js';

/** The runs last seconds, where real ones last minutes. */
const CHECKPOINT_SECONDS = 0.25;

/** PostgreSQL, a server that trains nothing and its workers, each a process that can be killed. */
export class Installation implements AsyncDisposable {
  private constructor(
    readonly postgres: ReturnType<typeof startPostgres>,
    readonly server: Service,
    readonly workers: readonly Service[],
    private readonly database: Database,
    private readonly folder: string,
    private readonly parts: AsyncDisposable,
  ) {}

  static async start(workerCount: number): Promise<Installation> {
    await using parts = new AsyncDisposableStack();
    const folder = parts.adopt(await mkdtemp(join(tmpdir(), 'lobscope-faults-')), (path) =>
      rm(path, { recursive: true }),
    );
    const postgres = parts.use(startPostgres());
    const database = parts.use(await openDatabase(postgres.url));
    await database.pool.query(KEEP_HISTORY);

    const start = (name: string, args: string[], threads: number): Service =>
      parts.use(
        new Service(name, args, {
          ...process.env,
          DATABASE_URL: postgres.url,
          LOBSCOPE_HOME: join(folder, name),
          LOBSCOPE_PUBLIC_URL: '',
          LOBSCOPE_THREADS: String(threads),
          LOBSCOPE_CHECKPOINT_SECONDS: String(CHECKPOINT_SECONDS),
        }),
      );
    const server = start('server', ['serve', '--port', '0'], 0);
    const workers = Array.from({ length: workerCount }, (_, at) => start(`worker-${at + 1}`, ['worker'], 1));
    if (!(await until(() => Promise.resolve(server.life)))) throw new Error(`The server did not start: ${server.log}`);
    return new Installation(postgres, server, workers, database, folder, parts.move());
  }

  get services(): Service[] {
    return [this.server, ...this.workers];
  }

  /** Reads the database itself, which the checks can do while the server is down. */
  async sql<Row>(text: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.database.pool.query(text, values)).rows as Row[];
  }

  async post<Answer>(path: string, body: string, contentType: string): Promise<Answer> {
    const server = findServer(join(this.folder, this.server.name));
    if (!server) throw new Error('The server is down.');
    const headers = { authorization: `Bearer ${server.token}`, 'content-type': contentType };
    const response = await fetch(server.url + path, { method: 'POST', headers, body });
    const answer = (await response.json()) as Answer & { errors?: unknown };
    if (answer.errors) throw new Error(JSON.stringify(answer.errors));
    return answer;
  }

  async graphql<Data>(query: string, variables: object = {}): Promise<Data> {
    return (await this.post<{ data: Data }>('/graphql', JSON.stringify({ query, variables }), 'application/json')).data;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.parts[Symbol.asyncDispose]();
  }
}
