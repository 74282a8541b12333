import type { ReactNode } from 'react';
import type { Data } from '@/api/use-data';
import { Failure } from './failure';
import styles from './states.module.css';

interface Props<Result> {
  from: Data<Result>;
  children: (data: Result) => ReactNode;
}

/** A query's error or loading state, or else what its data shows. */
export function Loaded<Result>({ from: { data, error, refetch }, children }: Props<Result>): ReactNode {
  if (error) {
    const again = <button onClick={refetch}>Try again</button>;
    return <Failure title="This could not be loaded" error={error} action={again} />;
  }
  if (data) return children(data);
  return <Loading />;
}

export function Loading(): ReactNode {
  return (
    <p className={styles.loading} role="status">
      Loading…
    </p>
  );
}
