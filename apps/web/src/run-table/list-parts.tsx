import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { Checkbox } from '@/ui/checkbox';
import { Failure } from '@/ui/failure';
import { MOST_TICKED, type ListView } from './list-view';
import styles from './run-table.module.css';

interface TickProps {
  view: ListView;
  id: string;
  name: string;
  children: ReactNode;
}

/** A row's first cell, after its box. */
export function Tickable({ view: { ticked, tick }, id, name, children }: TickProps): ReactNode {
  const isTicked = ticked.includes(id);
  return (
    <div className={styles.tickable}>
      <input
        type="checkbox"
        aria-label={`Tick ${name}`}
        checked={isTicked}
        disabled={!isTicked && ticked.length >= MOST_TICKED}
        onChange={(event) => tick([id], event.target.checked)}
      />
      <div>{children}</div>
    </div>
  );
}

interface TickActionsProps {
  view: ListView;
  shownIds: readonly string[];
  field: 'ids' | 'experimentIds';
}

export function TickActions({ view: { ticked, tick }, shownIds, field }: TickActionsProps): ReactNode {
  const count = shownIds.filter((id) => ticked.includes(id)).length;
  return (
    <>
      <Checkbox checked={count === shownIds.length || (count > 0 && 'some')} onChange={(on) => tick(shownIds, on)}>
        Tick this page
      </Checkbox>
      {ticked.length > 0 && (
        <>
          <Link className="button primary" prefetch={false} href={routes.compare({ [field]: ticked })}>
            Compare {ticked.length} ticked
          </Link>
          <button className="quiet" onClick={() => tick(ticked, false)}>
            Untick all
          </button>
        </>
      )}
      {ticked.length >= MOST_TICKED && <small role="status">That is the most. Compare more by a filter.</small>}
    </>
  );
}

export const DAMAGED_FILTER = 'The filter in this address is damaged. The link may be incomplete.';

export function ListProblem({ problem, onReset }: { problem: string; onReset: () => void }): ReactNode {
  const reset = <button onClick={onReset}>Start again</button>;
  return <Failure title="This could not be loaded" error={problem} action={reset} />;
}

export function TagButtons({ tags, view }: { tags: readonly string[]; view: ListView }): ReactNode {
  const chosen = view.filter?.tags ?? [];
  return tags.map((tag) => (
    <button
      key={tag}
      className={styles.tag}
      aria-label={`Filter by the tag ${tag}`}
      onClick={() => view.changeFilter({ tags: [...new Set([...chosen, tag])] })}
    >
      {tag}
    </button>
  ));
}
