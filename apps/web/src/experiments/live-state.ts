import { useEffect, useState } from 'react';
import { useClient } from 'urql';
import { follow } from '@/api/follow';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { useThrottled } from '@/ui/use-paced';
import { StateFields, type State } from './experiment-query';

const REFRESH_MS = 400;

const ExperimentUpdated = graphql(
  `
    subscription ExperimentUpdated($id: ID!) {
      experimentUpdated(id: $id) {
        ...StateFields
      }
    }
  `,
  [StateFields],
);

interface LiveState {
  /** Undefined until there is news. */
  readonly state: State | undefined;
  /** Changes as runs move on, a few times a second at most. */
  readonly revision: string;
  readonly error: string | undefined;
}

/** Follows an experiment until it, or else the work that was loaded, has ended. */
export function useLiveState(id: string, loaded: Pick<State, 'status'>): LiveState {
  const client = useClient();
  // A retry brings ended runs back, so an update holds only for the load that it followed.
  const [update, setUpdate] = useState<{ since: unknown; state: State }>();
  const [error, setError] = useState<string>();
  const state = update?.since === loaded ? update.state : undefined;
  const isOver = hasEnded(loaded) || Boolean(state && hasEnded(state));

  useEffect(() => {
    if (isOver) return;
    return follow(
      client,
      ExperimentUpdated,
      { id },
      { onError: setError, onData: ({ experimentUpdated }) => setUpdate({ since: loaded, state: experimentUpdated }) },
    );
  }, [client, id, loaded, isOver]);

  return { state, revision: useThrottled(JSON.stringify(update?.state ?? null), REFRESH_MS), error };
}
