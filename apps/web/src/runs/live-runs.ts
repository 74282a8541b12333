import { useEffect, useMemo, useState } from 'react';
import { useClient } from 'urql';
import { follow } from '@/api/follow';
import { graphql, type ResultOf } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import type { Method } from '@/detection/method-name';

/** Updates are gathered for this long, so that hundreds of runs cost a few redraws a second. */
const REDRAW_MS = 200;

export const LiveRunFields = graphql(`
  fragment LiveRunFields on Run {
    id
    study
    stock
    stocks
    model
    horizon
    external
    application {
      runId
    }
    encoder
    mode
    variant
    detector
    seed
    status
    progress
    step
    plannedSteps
    simulated
    cutShort
    error
    chosenTrial
  }
`);

export type LiveRun = ResultOf<typeof LiveRunFields>;
export type PriceRun = LiveRun & { model: string; horizon: number };
export type SpoofingRun = LiveRun & Method;

export const isPriceRun = (run: LiveRun): run is PriceRun => run.study === 'price';
export const trainsHere = ({ external, application }: LiveRun): boolean => !external && !application;
export const isSpoofingRun = (run: LiveRun): run is SpoofingRun => run.study === 'spoofing';

const RunUpdated = graphql(
  `
    subscription RunUpdated($experimentId: ID!) {
      runUpdated(experimentId: $experimentId) {
        ...LiveRunFields
      }
    }
  `,
  [LiveRunFields],
);

/** Some or all of an experiment's runs, kept up to date until they have ended. */
export function useLiveRuns(experimentId: string, loaded: readonly LiveRun[]): { runs: LiveRun[]; error?: string } {
  const client = useClient();
  // A retry brings ended runs back, so updates hold only for the load that they followed.
  const [updates, setUpdates] = useState<{ since: readonly LiveRun[]; byId: ReadonlyMap<string, LiveRun> }>();
  const [error, setError] = useState<string>();
  const runs = useMemo(
    () => loaded.map((run) => (updates?.since === loaded && updates.byId.get(run.id)) || run),
    [loaded, updates],
  );
  const allEnded = runs.every(hasEnded);

  useEffect(() => {
    if (allEnded) return;
    const latest = new Map<string, LiveRun>();
    let timer: number | undefined;
    const stop = follow(
      client,
      RunUpdated,
      { experimentId },
      {
        onError: setError,
        onData({ runUpdated }) {
          latest.set(runUpdated.id, runUpdated);
          timer ??= window.setTimeout(() => {
            timer = undefined;
            setUpdates({ since: loaded, byId: new Map(latest) });
          }, REDRAW_MS);
        },
      },
    );
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [client, experimentId, loaded, allEnded]);

  return { runs, error };
}
