import Link from 'next/link';
import type { ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import { hasEnded } from '@/api/status';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { CancelButton } from '@/ui/cancel-button';
import { Failure } from '@/ui/failure';
import { trainsHere } from './live-runs';
import type { Run } from './run-query';

const CancelRun = graphql(`
  mutation CancelRun($id: ID!) {
    cancelRun(id: $id) {
      id
    }
  }
`);

const RetryRun = graphql(`
  mutation RetryRun($id: ID!) {
    retryRun(id: $id) {
      id
    }
  }
`);

interface Props {
  run: Run;
  isApplying: boolean;
  onApplying: (isApplying: boolean) => void;
  onRetried: () => void;
}

/** For people, not guests. */
export function RunActions({ run, isApplying, onApplying, onRetried }: Props): ReactNode {
  const viewer = useViewer();
  const [, cancel] = useMutation(CancelRun);
  const [{ error, fetching }, retry] = useMutation(RetryRun);
  const { id, stock, test, detection, split, application, experiment } = run;
  if (!hasEnded(run)) {
    return viewer.mayChange(experiment.author?.id) && <CancelButton what="run" cancel={() => cancel({ id })} />;
  }
  return (
    <>
      <Failure error={error} />
      {run.status === 'failed' && viewer.mayChange(experiment.author?.id) && (
        <button disabled={fetching} onClick={() => void retry({ id }).then(onRetried)}>
          Retry this run
        </button>
      )}
      {test && (
        <Link
          className="button"
          href={routes.explorer({ symbol: stock, run: id, date: split?.test.firstDay ?? application?.days[0] })}
        >
          Explore its predictions
        </Link>
      )}
      {test && (
        <Link className="button" href={routes.backtest(id)}>
          Backtest it
        </Link>
      )}
      {viewer.mayWork && test && trainsHere(run) && (
        <button aria-expanded={isApplying} onClick={() => onApplying(!isApplying)}>
          Apply to other days or stocks
        </button>
      )}
      {viewer.mayWork && detection && (
        <Link className="button primary" href={routes.newScan(id)}>
          Scan with this detector
        </Link>
      )}
    </>
  );
}
