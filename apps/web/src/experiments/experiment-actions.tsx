import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import { routes } from '@/routes';
import { ShareButton } from '@/sharing/share-button';
import { CancelButton } from '@/ui/cancel-button';
import { Failure } from '@/ui/failure';
import { RetryButton } from './retry-button';

const CancelExperiment = graphql(`
  mutation CancelExperiment($id: ID!) {
    cancelExperiment(id: $id) {
      id
    }
  }
`);

const DeleteExperiment = graphql(`
  mutation DeleteExperiment($id: ID!) {
    deleteExperiment(id: $id) {
      id
    }
  }
`);

interface Props {
  id: string;
  isActive: boolean;
  failedRuns: number;
  onRetried: () => void;
}

/** For whoever may change the experiment. */
export function ExperimentActions({ id, isActive, failedRuns, onRetried }: Props): ReactNode {
  const router = useRouter();
  const [, cancel] = useMutation(CancelExperiment);
  const [{ error, fetching }, remove] = useMutation(DeleteExperiment);

  async function askToDelete(): Promise<void> {
    const loss = isActive ? ' Its unfinished runs are cancelled, and their training is lost.' : '';
    if (!confirm(`Delete this experiment?${loss} It can be restored from the bin for 30 days.`)) return;
    if ((await remove({ id })).data) router.push(routes.bin);
  }

  return (
    <>
      <Failure error={error} />
      <RetryButton experimentId={id} failedRuns={failedRuns} onRetried={onRetried} />
      <ShareButton experimentId={id} />
      {isActive && <CancelButton what="experiment" cancel={() => cancel({ id })} />}
      <button disabled={fetching} onClick={() => void askToDelete()}>
        Delete
      </button>
    </>
  );
}
