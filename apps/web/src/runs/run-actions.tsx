import Link from 'next/link';
import type { ReactNode } from 'react';
import { useMutation } from 'urql';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { CancelButton } from '@/ui/cancel-button';
import { trainsHere } from './live-runs';
import type { Run } from './run-query';

const AuthorQuery = graphql(`
  query ExperimentAuthor($id: ID!) {
    experiment(id: $id) {
      author {
        id
      }
    }
  }
`);

const CancelRun = graphql(`
  mutation CancelRun($id: ID!) {
    cancelRun(id: $id) {
      id
    }
  }
`);

interface Props {
  run: Run;
  isActive: boolean;
  isApplying: boolean;
  onApplying: (isApplying: boolean) => void;
}

export function RunActions({ run, isActive, isApplying, onApplying }: Props): ReactNode {
  if (!useViewer().mayWork) return null;
  if (run.detection) {
    return (
      <Link className="button primary" href={routes.newScan(run.id)}>
        Scan with this detector
      </Link>
    );
  }
  if (run.test && trainsHere(run)) {
    return (
      <button aria-expanded={isApplying} onClick={() => onApplying(!isApplying)}>
        Apply to other days or stocks
      </button>
    );
  }
  return isActive && <CancelOwnRun run={run} />;
}

function CancelOwnRun({ run: { id, experimentId } }: { run: Run }): ReactNode {
  const viewer = useViewer();
  const [, cancel] = useMutation(CancelRun);
  const { data } = useData(AuthorQuery, { id: experimentId });
  return viewer.mayChange(data?.experiment?.author.id) && <CancelButton what="run" cancel={() => cancel({ id })} />;
}
