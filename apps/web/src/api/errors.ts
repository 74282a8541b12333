import type { CombinedError } from 'urql';

export const UNREACHABLE = 'The server did not answer. Check that lobscope is still running.';

export function errorCodes(error: CombinedError | undefined): unknown[] {
  return error?.graphQLErrors.map(({ extensions }) => extensions.code) ?? [];
}

/** Whether the server or its database is out of reach, so that the same request may soon succeed. */
export function isOutage(error: CombinedError | undefined): boolean {
  return error !== undefined && (error.graphQLErrors.length === 0 || errorCodes(error).includes('UNAVAILABLE'));
}

export function errorMessage(error: CombinedError): string {
  return error.graphQLErrors.map(({ message }) => message).join('\n') || UNREACHABLE;
}
