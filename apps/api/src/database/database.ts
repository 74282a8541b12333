import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Refusal } from '../errors.js';
import { PrismaClient } from '../generated/client.js';
import { log } from '../log.js';
import type { EmbeddedDatabase } from './embedded.js';
import { applyMigrations, readMigrations, requireMigrations } from './migrations.js';
import { dropChangeLog } from './snapshot.js';

/** Prisma writes times with no offset and ignores the offset of those that it reads, so a session must be in UTC. */
const SESSION_SETTINGS = `SET TimeZone = 'UTC'; SET DateStyle = ISO; SET extra_float_digits = 1; SET bytea_output = hex`;

export interface Database extends AsyncDisposable {
  /** Inside a transaction use only the transaction's client: the embedded database has no second connection. */
  readonly prisma: PrismaClient;
  readonly pool: pg.Pool;
  readonly isEmbedded: boolean;
}

interface DatabaseOptions {
  /** Without, a database is refused unless its migrations are exactly this release's. */
  readonly migrates?: boolean;
  /** To a PostgreSQL server. */
  readonly maxConnections?: number;
}

/** Connects and migrates. */
export async function openDatabase(
  source: EmbeddedDatabase | string,
  { migrates = true, maxConnections = 10 }: DatabaseOptions = {},
): Promise<Database> {
  const isEmbedded = typeof source !== 'string';
  const pool = new pg.Pool({
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, whatever its types say.
    onConnect: (client) => client.query(SESSION_SETTINGS),
    ...(isEmbedded
      ? { ...source.poolConfig, Client: clientOf(source) }
      : {
          connectionString: source,
          max: maxConnections,
          connectionTimeoutMillis: 30_000,
          // A machine that vanishes closes nothing, and a query would wait for it for ever.
          keepAlive: true,
          keepAliveInitialDelayMillis: 10_000,
        }),
  });
  pool.on('error', (error) => log.warn(`A database connection was lost: ${error.message}`));
  // The pool hears only its idle clients, and an error that nobody hears ends the process. Queries still reject.
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
      const name = isEmbedded ? 'the embedded database' : 'the database at DATABASE_URL';
      throw new Refusal('BAD_USER_INPUT', `Cannot connect to ${name}: ${error.message || error.code}`);
    });
    if (isEmbedded) await dropChangeLog(pool);
    await (migrates ? applyMigrations : requireMigrations)(pool, await readMigrations());
  } catch (error) {
    await pool.end();
    throw error;
  }
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 60_000, timeout: 60_000 },
  });
  return {
    prisma,
    pool,
    isEmbedded,
    async [Symbol.asyncDispose]() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}

/** A client that brings the embedded database back if it has stopped, or fails with the reason that it cannot. */
function clientOf(embedded: EmbeddedDatabase): new () => pg.ClientBase {
  return class extends pg.Client {
    // The pool only ever calls it with a callback.
    override connect(callback?: unknown): never {
      const done = callback as (error: Error) => void;
      return void embedded.whenRunning().then(() => super.connect(done), done) as never;
    }
  };
}
