import { Prisma } from '../generated/client.js';

/**
 * Selected in a transaction that locks a job's row, since a worker that froze then would keep its successor out for
 * good. The embedded database has no such workers, and would stop along with the session.
 */
export const LIMIT_IDLING = Prisma.sql`
  CASE WHEN version() NOT LIKE '%PGlite%' THEN set_config('idle_in_transaction_session_timeout', '10s', true) END`;
