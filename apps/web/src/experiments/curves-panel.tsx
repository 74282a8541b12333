import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { LossCurves } from '@/detection/loss-curves';
import { useModelTitle } from '@/models/model-titles';
import { Curves } from '@/runs/curves';
import { isPriceRun, isSpoofingRun, LiveRunFields, type PriceRun } from '@/runs/live-runs';
import { hasGridSearch } from '@/runs/traces';
import { useCurves } from '@/runs/use-curves';
import { formatCount } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { Select } from '@/ui/select';
import { useUrlChoice } from '@/ui/url-state';
import type { Experiment } from './experiment-query';
import { useHorizon } from './horizon-choice';
import type { Scope } from './scope';

const EVERY_MODEL = 'all';
/** A price chart draws them all at once, and spoofing trainings are paged. */
const MOST_RUNS = { price: 40, spoofing: 200 };

/** Past this many runs in a chart, a second line for each would hide the first. */
const MOST_RUNS_WITH_TRAINING = 3;

const TrainedRunsQuery = graphql(
  `
    query TrainedRuns($filter: RunFilter!, $limit: Int!) {
      searchRuns(filter: $filter, limit: $limit) {
        total
        runs {
          ...LiveRunFields
        }
      }
    }
  `,
  [LiveRunFields],
);

interface Props {
  experiment: Experiment;
  scope: Scope;
  /** A stock that is in training, which is shown until another is chosen. */
  training: string | undefined;
  revision: string;
}

/** One stock's curves at a time. */
export function CurvesPanel({ experiment: { id, study, spec }, scope, training, revision }: Props): ReactNode {
  const titleOf = useModelTitle();
  const symbols = scope.stocks.map(({ symbol }) => symbol);
  const [stock, setStock] = useUrlChoice('curvesOf', [...symbols.filter((each) => each === training), ...symbols]);
  const [horizon, horizonControl] = useHorizon(spec);
  const models = spec.models as string[] | undefined;
  const choices = [EVERY_MODEL, ...(models && models.length > 1 ? models : [])];
  const [model, setModel] = useUrlChoice('curves', choices);
  const filter = {
    experimentIds: [id],
    stocks: [stock],
    models: model === EVERY_MODEL ? models : [model],
    horizons: horizon === undefined ? undefined : [horizon],
  };
  const isSpoofing = study === 'spoofing';
  const query = useData(
    TrainedRunsQuery,
    { filter, limit: MOST_RUNS[isSpoofing ? 'spoofing' : 'price'] },
    { revision },
  );
  return (
    <Panel
      title="Training curves"
      controls={
        <>
          {!spec.pool && <Select label="Curves of" choices={symbols} value={stock} onChange={setStock} />}
          {horizonControl}
          <Segmented
            label="Models shown"
            choices={choices}
            titleOf={(choice) => (choice === EVERY_MODEL ? 'All models' : titleOf(choice))}
            value={model}
            onChange={setModel}
          />
        </>
      }
    >
      <Loaded from={query}>
        {({ searchRuns: { total, runs } }) => (
          <>
            {isSpoofing ? (
              <LossCurves runs={runs.filter(isSpoofingRun)} />
            ) : (
              <PriceCurves runs={runs.filter(isPriceRun)} gridSearch={hasGridSearch(spec)} />
            )}
            {total > runs.length && (
              <Note>
                These are the first {runs.length} of this stock’s {formatCount(total)} runs. Each run’s page has its
                own.
              </Note>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function PriceCurves({ runs, gridSearch }: { runs: readonly PriceRun[]; gridSearch: boolean }): ReactNode {
  const curves = useCurves(runs);
  return (
    <>
      <Curves
        runs={runs}
        curves={curves}
        gridSearch={gridSearch}
        withTraining={runs.length <= MOST_RUNS_WITH_TRAINING}
      />
      {gridSearch && (
        <Note>
          Each run shows the chosen trial of its grid search, or until then the latest. Its own page has them all.
        </Note>
      )}
    </>
  );
}
