import type { AnyVariables, Client, TypedDocumentNode } from 'urql';
import { RETRY_MS } from './connection';
import { errorMessage, isOutage } from './errors';

interface Follower<Result> {
  readonly onData: (data: Result) => void;
  readonly onError: (message: string) => void;
}

/**
 * Subscribes until the returned function is called. A server that shuts down or loses its database may end a
 * subscription early, so one that ends is started again; each begins with the present state, so nothing is missed.
 */
export function follow<Result, Variables extends AnyVariables>(
  client: Client,
  subscription: TypedDocumentNode<Result, Variables>,
  variables: Variables,
  { onData, onError }: Follower<Result>,
): () => void {
  let timer: number | undefined;
  const start = (): { unsubscribe(): void } =>
    client.subscription(subscription, variables).subscribe(({ data, error, hasNext }) => {
      if (error && !isOutage(error)) return onError(errorMessage(error));
      if (error || !hasNext) {
        clearTimeout(timer);
        timer = window.setTimeout(() => {
          current.unsubscribe();
          current = start();
        }, RETRY_MS);
      }
      if (data) onData(data);
    });
  let current = start();
  return () => {
    clearTimeout(timer);
    current.unsubscribe();
  };
}
