import type { CombinedError } from 'urql';

export const UNREACHABLE = 'The server did not answer. Check that lobscope is still running.';

export function errorMessage(error: CombinedError): string {
  return error.graphQLErrors.map(({ message }) => message).join('\n') || UNREACHABLE;
}
