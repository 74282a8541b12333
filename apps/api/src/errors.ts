import { InputError } from '@lobscope/market/errors';
import type { z } from 'zod';

export type ErrorCode = 'UNAUTHENTICATED' | 'FORBIDDEN' | 'BAD_USER_INPUT' | 'NOT_FOUND' | 'CONFLICT' | 'TOO_LARGE';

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
  console.error(error);
  return { code: 'INTERNAL_SERVER_ERROR', message: "An unexpected error occurred. The server's log has the details." };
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
