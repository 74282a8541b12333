/** What went wrong round a query, and not in it: the same query may succeed later. */
export type Outage = 'DISK_FULL' | 'UNAVAILABLE';

/** The parts of Node's, pg's and Prisma's errors that say what happened. Prisma wraps pg's in two ways. */
interface DriverError {
  readonly code?: unknown;
  readonly originalCode?: unknown;
  readonly kind?: unknown;
  readonly syscall?: unknown;
  readonly clientVersion?: unknown;
  readonly message?: unknown;
  readonly cause?: unknown;
  readonly suppressed?: unknown;
  readonly errors?: unknown[];
  readonly meta?: { readonly driverAdapterError?: unknown };
}

const FULL_DISK = /^(DISK_FULL|ENOSPC|EDQUOT|EFBIG|53100)$/;
/** PostgreSQL gives a quota or a limit on files' size no code of its own, but quotes the system. */
export const FULL_DISK_TEXT = /(No space left on device|Quota exceeded|File too large)$/i;
/** PostgreSQL's: a broken connection, one that idled with a lock, too many, or a server stopping or starting. Then the socket's. */
const LOST_CONNECTION = /^(UNAVAILABLE|0800[0-7]|25P03|53300|57P0[1-3]|ECONNRESET|EPIPE|ETIMEDOUT)$/;
/** Prisma passes on a socket's other errors with their code alone, and it opens no file. */
const SYSTEM_CODE = /^E[A-Z_]+$/;
const PRISMA_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
/** These have no code of their own. */
const MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Client has encountered a connection error)|Unable to start a transaction in the given time/;
/** Prisma ends a transaction that outlasts its limit, as one does when the database hangs or the machine sleeps. */
const EXPIRED_TRANSACTION = /cannot be executed on an expired transaction/;

export function findOutage(error: unknown): Outage | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  const { code, originalCode, kind, syscall, clientVersion, message, cause, suppressed, errors, meta } =
    error as DriverError;
  const matches = (pattern: RegExp, text: unknown): boolean => typeof text === 'string' && pattern.test(text);
  if (matches(FULL_DISK, originalCode ?? code) || matches(FULL_DISK_TEXT, message)) return 'DISK_FULL';
  const isLost =
    matches(LOST_CONNECTION, originalCode ?? code) ||
    matches(/^(connect|getaddrinfo)$/, syscall) ||
    (clientVersion !== undefined && matches(SYSTEM_CODE, code)) ||
    matches(PRISMA_KINDS, kind) ||
    matches(MESSAGES, message) ||
    matches(EXPIRED_TRANSACTION, message);
  // Connecting to a name with several addresses fails with an error for each.
  return isLost ? 'UNAVAILABLE' : findOutage(meta?.driverAdapterError ?? cause ?? suppressed ?? errors?.[0]);
}
