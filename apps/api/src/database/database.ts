import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Refusal } from '../errors.js';
import { PrismaClient } from '../generated/client.js';
import type { EmbeddedDatabase } from './embedded.js';
import { applyMigrations, readMigrations } from './migrations.js';

export interface Database extends AsyncDisposable {
  /** Inside a transaction use only the transaction's client: the embedded database has no second connection. */
  readonly prisma: PrismaClient;
  readonly pool: pg.Pool;
  readonly isEmbedded: boolean;
}

/** Connects and migrates. */
export async function openDatabase(source: EmbeddedDatabase | string): Promise<Database> {
  const isEmbedded = typeof source !== 'string';
  const pool = new pg.Pool(
    isEmbedded ? source.poolConfig : { connectionString: source, connectionTimeoutMillis: 30_000 },
  );
  pool.on('error', (error) => console.error(`A database connection was lost: ${error.message}`));
  try {
    await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
      const name = isEmbedded ? 'the embedded database' : 'the database at DATABASE_URL';
      throw new Refusal('BAD_USER_INPUT', `Cannot connect to ${name}: ${error.message || error.code}`);
    });
    await applyMigrations(pool, await readMigrations());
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
