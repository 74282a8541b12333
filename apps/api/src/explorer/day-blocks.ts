import type { BlockPlace } from '@lobscope/market/thinning/book-columns';
import { once } from 'node:events';
import pg, { type Pool } from 'pg';
import { replacedMeanwhile } from '../stocks/read-days.js';
import type { BookDay } from './day-types.js';

export interface PlacedBlock extends BlockPlace {
  readonly position: number;
  readonly storedBytes: number;
}

/** In time order. It reads no block's data. */
export async function placeBlocks(pool: Pool, day: BookDay): Promise<PlacedBlock[]> {
  const { rows } = await pool.query<PlacedBlock>(
    `SELECT position, octet_length(data) AS "storedBytes",
      (sum(ticks) OVER earlier - ticks + 1)::int AS "firstTick", (sum(ticks) OVER earlier)::int AS "lastTick",
      ("firstNs" - $2)::float8 AS "firstNs", ("lastNs" - $2)::float8 AS "lastNs",
      coalesce((lead("firstNs") OVER earlier - $2)::float8, 'Infinity') AS "nextNs"
    FROM "Block" WHERE "dayId" = $1 WINDOW earlier AS (ORDER BY position) ORDER BY position`,
    [day.id, day.startNs],
  );
  if (rows.at(-1)?.lastTick !== day.ticks) throw replacedMeanwhile(day.stock);
  return rows;
}

/**
 * `blocks` must be in time order. A binary COPY sends each row as one message, which ends with its bytes. A query would
 * send them as hex, and writing and parsing that takes longer than reading them.
 */
export async function readBytes(pool: Pool, day: BookDay, blocks: readonly PlacedBlock[]): Promise<Uint8Array[]> {
  const positions = blocks.map(({ position }) => position).join();
  // COPY takes no parameters.
  const query = new pg.Query(
    `COPY (SELECT data FROM "Block" WHERE "dayId" = ${pg.escapeLiteral(day.id)} AND position IN (${positions})
    ORDER BY position) TO STDOUT (FORMAT binary)`,
  );
  const messages: Uint8Array[] = [];
  // Copied, since the driver reuses its buffer.
  const handleCopyData = ({ chunk }: { chunk: Buffer }): number => messages.push(new Uint8Array(chunk));
  const client = await pool.connect();
  try {
    await once(client.query(Object.assign(query, { handleCopyData })), 'end');
  } finally {
    client.release();
  }
  // The last message only closes the stream.
  if (messages.length <= blocks.length) throw replacedMeanwhile(day.stock);
  return blocks.map(({ storedBytes }, at) => messages[at].subarray(-storedBytes));
}
