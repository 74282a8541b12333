import { useEffect, useRef, useState } from 'react';
import { useQuery, type AnyVariables, type TypedDocumentNode } from 'urql';
import { RETRY_MS } from './connection';
import { errorCodes, errorMessage, isOutage } from './errors';

const POLL_MS = 2000;

export interface Data<Result> {
  /** The last answer. It stays while the next is fetched, and while the server is out of reach. */
  readonly data: Result | undefined;
  readonly error: string | undefined;
  readonly fetching: boolean;
  readonly refetch: () => void;
}

interface Refreshing<Result> {
  /** Asks again when this changes, once the request in flight has ended. */
  readonly revision?: string | number;
  /** A hidden tab does not poll. */
  readonly pollWhile?: (data: Result) => boolean;
  readonly pollMs?: number;
}

/** A query that retries by itself after a lost connection. `codes` are those of its errors. */
export function useData<Result, Variables extends AnyVariables>(
  query: TypedDocumentNode<Result, Variables>,
  variables: Variables,
  { revision, pollWhile, pollMs = POLL_MS }: Refreshing<Result> = {},
): Data<Result> & { readonly codes: readonly unknown[] } {
  const [{ data: answer, error, fetching }, refetch] = useQuery<Result, AnyVariables>({ query, variables });
  const [data, setData] = useState(answer);
  if (answer && answer !== data) setData(answer);

  const askedRevision = useRef(revision);
  useEffect(() => {
    if (fetching || askedRevision.current === revision) return;
    askedRevision.current = revision;
    refetch();
  }, [fetching, revision, refetch]);

  const unreachable = isOutage(error);
  const repeats = unreachable || Boolean(data && pollWhile?.(data));
  useEffect(() => {
    if (fetching || !repeats) return;
    const timer = setInterval(() => document.hidden || refetch(), unreachable ? RETRY_MS : pollMs);
    return () => clearInterval(timer);
  }, [fetching, repeats, unreachable, pollMs, refetch]);

  return {
    data,
    error: error && !(unreachable && data) ? errorMessage(error) : undefined,
    codes: errorCodes(error),
    fetching,
    refetch: () => refetch(),
  };
}
