import type { Database } from './database.js';

/** Keeps other servers from doing the same work at once. It holds a connection, so the work needs a second. */
export async function oneAtATime(database: Database, name: string, work: () => Promise<void>): Promise<void> {
  // The embedded database has one server, and one connection.
  if (database.isEmbedded) return work();
  const holder = await database.pool.connect();
  try {
    await holder.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
    await work();
  } finally {
    // Closing the connection frees the lock.
    holder.release(true);
  }
}
