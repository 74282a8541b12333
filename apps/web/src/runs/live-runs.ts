import { graphql, type ResultOf } from '@/api/graphql';
import type { Method } from '@/detection/method-name';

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
