import { useState } from 'react';
import type { AnyVariables, TypedDocumentNode } from 'urql';
import { useData, type Data } from '@/api/use-data';

/** Keeps one request in flight, and then asks for the latest variables. So answers arrive all through a drag. */
export function useFollowing<Result, Variables extends AnyVariables>(
  query: TypedDocumentNode<Result, Variables>,
  wanted: Variables,
  pollWhile?: (data: Result) => boolean,
): Data<Result> {
  const [asked, setAsked] = useState(wanted);
  const result = useData(query, asked, { pollWhile });
  const isBehind = JSON.stringify(asked) !== JSON.stringify(wanted);
  if (isBehind && !result.fetching) setAsked(wanted);
  return { ...result, fetching: result.fetching || isBehind };
}
