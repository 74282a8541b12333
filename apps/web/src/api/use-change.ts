import { useState } from 'react';
import { useClient, type AnyVariables, type TypedDocumentNode } from 'urql';
import { errorMessage } from './errors';

type Change = <Result, Variables extends AnyVariables>(
  mutation: TypedDocumentNode<Result, Variables>,
  variables: Variables,
) => Promise<Result | undefined>;

/** Sends mutations, and keeps the last one's error. A refused one gives nothing. */
export function useChange(onChanged: () => void): [Change, string | undefined] {
  const client = useClient();
  const [error, setError] = useState<string>();
  const change: Change = async (mutation, variables) => {
    const result = await client.mutation(mutation, variables);
    setError(result.error && errorMessage(result.error));
    onChanged();
    return result.data ?? undefined;
  };
  return [change, error];
}
