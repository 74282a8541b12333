import { InputError } from '@lobscope/market/errors';
import type { z } from 'zod';
import { findOutage, type Outage } from './database/outages.js';
import { log } from './log.js';

/** Every code that an error may carry. */
export const HTTP_STATUS = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  KEY_REUSED: 422,
  TOO_MANY_REQUESTS: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
  DISK_FULL: 507,
} as const;

export type ErrorCode = Exclude<keyof typeof HTTP_STATUS, 'INTERNAL_SERVER_ERROR'>;

const OUTAGE_MESSAGES: Record<Outage, string> = {
  DISK_FULL: 'The disk of the server or its database is full. What was stored is safe: free some space, and try again.',
  UNAVAILABLE: 'The database cannot be reached just now. What was stored is safe: try again when it is back.',
};

/** A refusal with a stable code, whose message is safe to show. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** An error as users may see it. It is plain data, so it can cross threads. */
export interface Failure {
  readonly code: ErrorCode | 'INTERNAL_SERVER_ERROR';
  readonly message: string;
}

/** An unexpected error goes to the log, since its text may hold internals. */
export function toFailure(error: unknown): Failure {
  if (error instanceof Refusal || error instanceof InputError) {
    // A message may quote a user's file, and PostgreSQL cannot store NUL.
    const message = error.message.replaceAll('\0', '\uFFFD').toWellFormed();
    return { code: error instanceof Refusal ? error.code : 'BAD_USER_INPUT', message };
  }
  const outage = findOutage(error);
  log.error({ err: error }, outage ? OUTAGE_MESSAGES[outage] : 'An unexpected error occurred.');
  if (outage) return { code: outage, message: OUTAGE_MESSAGES[outage] };
  return { code: 'INTERNAL_SERVER_ERROR', message: "An unexpected error occurred. The server's log has the details." };
}

/** Whether the database was out of reach or out of space, so that the same work may succeed later. */
export function isDatabaseOutage(error: unknown): boolean {
  return findOutage(error) !== undefined;
}

export function fromFailure(failure: Failure): Error {
  return failure.code === 'INTERNAL_SERVER_ERROR'
    ? new Error('A thread failed with the error logged above.')
    : new Refusal(failure.code, failure.message);
}

/** Validates GraphQL input, in which null means the same as leaving a field out. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: object): z.output<Schema> {
  const result = schema.safeParse(Object.fromEntries(Object.entries(input).filter(([, value]) => value != null)));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new Refusal('BAD_USER_INPUT', problems.join('\n'));
}

export function found<Value>(value: Value | null | undefined, kind: string, id: string): Value {
  if (value == null) throw new Refusal('NOT_FOUND', `There is no ${kind} with the id "${id}".`);
  return value;
}
