import type { ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import { Failure } from '@/ui/failure';
import { countOf } from '@/ui/format';

const RetryExperiment = graphql(`
  mutation RetryExperiment($id: ID!) {
    retryExperiment(id: $id) {
      id
    }
  }
`);

interface Props {
  experimentId: string;
  failedRuns: number;
  onRetried: () => void;
}

export function RetryButton({ experimentId, failedRuns, onRetried }: Props): ReactNode {
  const [{ error, fetching }, retry] = useMutation(RetryExperiment);
  if (failedRuns === 0) return null;
  return (
    <>
      <Failure error={error} />
      <button disabled={fetching} onClick={() => void retry({ id: experimentId }).then(onRetried)}>
        Retry {countOf(failedRuns, 'failed run')}
      </button>
    </>
  );
}
