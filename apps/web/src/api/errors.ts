import type { CombinedError } from 'urql';

export const UNREACHABLE = 'The server did not answer. Check that lobscope is still running.';

export function errorCodes(error: CombinedError | undefined): unknown[] {
  return error?.graphQLErrors.map(({ extensions }) => extensions.code) ?? [];
}

export const hasCode = (error: CombinedError | undefined, code: string): boolean => errorCodes(error).includes(code);

/** Whether the credential has stopped working, or does not reach this far. */
export function isDenial(codes: readonly unknown[]): boolean {
  return codes.includes('UNAUTHENTICATED') || codes.includes('FORBIDDEN');
}

/** Whether the server or its database is out of reach, so that the same request may soon succeed. */
export function isOutage(error: CombinedError | undefined): boolean {
  return error !== undefined && (error.graphQLErrors.length === 0 || hasCode(error, 'UNAVAILABLE'));
}

export function errorMessage(error: CombinedError): string {
  return error.graphQLErrors.map(({ message }) => message).join('\n') || UNREACHABLE;
}

/** It throws an error whose message is fit to show. */
export function dataOf<Data>({ data, error }: { data?: Data; error?: CombinedError }): Data {
  if (error) throw new Error(errorMessage(error));
  return data!;
}
