import type { BlockPlace } from '@lobscope/market/thinning/book-columns';
import type { Pool } from 'pg';
import { Refusal } from '../errors.js';
import type { BookDay } from './day-types.js';

export interface PlacedBlock extends BlockPlace {
  readonly position: number;
  readonly storedBytes: number;
}

export function replacedMeanwhile({ stock, date }: BookDay): Refusal {
  return new Refusal('CONFLICT', `The books of ${stock} on ${date} were replaced or deleted just now. Try again.`);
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
  if (rows.at(-1)?.lastTick !== day.ticks) throw replacedMeanwhile(day);
  return rows;
}

/** Not through Prisma, which sends bytes through base64. `blocks` must be in time order. */
export async function readBytes(pool: Pool, day: BookDay, blocks: readonly PlacedBlock[]): Promise<Uint8Array[]> {
  const { rows } = await pool.query<{ position: number; data: Uint8Array }>(
    'SELECT data FROM "Block" WHERE "dayId" = $1 AND position = ANY($2) ORDER BY position',
    [day.id, blocks.map(({ position }) => position)],
  );
  if (rows.length < blocks.length) throw replacedMeanwhile(day);
  return rows.map(({ data }) => data);
}
