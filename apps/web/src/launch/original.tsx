import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { routes } from '@/routes';
import { listSome } from '@/ui/format';
import { Notice } from '@/ui/notice';
import type { Change } from './changes';
import { draftOfSpec, emptyDraft, type Catalogue, type Draft } from './draft';
import styles from './launch.module.css';
import { without } from './selection';

export const OriginalQuery = graphql(`
  query Original($id: ID!) {
    experiment(id: $id) {
      id
      name
      spec
      tags
      requestedBackend
    }
  }
`);

/** The experiment that is being cloned. */
export type Original = NonNullable<ResultOf<typeof OriginalQuery>['experiment']>;

/** Its name and notes would be wrong for a changed launch, so they are left out. */
export function draftOfOriginal({ spec, tags, requestedBackend }: Original, catalogue: Catalogue): Draft {
  return {
    ...emptyDraft(catalogue),
    ...draftOfSpec(spec, catalogue),
    tags: tags.join(', '),
    backend: requestedBackend === 'auto' ? '' : requestedBackend,
  };
}

interface Props {
  original: Original;
  chosen: readonly string[];
  changes: readonly Change[];
}

export function CloneNotice({ original, chosen, changes }: Props): ReactNode {
  const before = original.spec.stocks as string[];
  const stockLines = Object.entries({ added: without(chosen, before), removed: without(before, chosen) }).flatMap(
    ([verb, symbols]) => (symbols.length > 0 ? `Stocks ${verb}: ${listSome(symbols)}` : []),
  );
  const lines = [...stockLines, ...changes.map(({ title, from, to }) => `${title}: ${from} → ${to}`)];
  const undo = lines.length > 0 && (
    <Link className="button" href={routes.clone(original.id)}>
      Undo the changes
    </Link>
  );
  return (
    <Notice tone="accent" action={undo}>
      <p>
        A clone of <Link href={routes.experiment(original.id)}>{original.name}</Link>
        {lines.length > 0 ? ', with these changes:' : ', with no change yet. It reads the days that are stored now.'}
      </p>
      {lines.length > 0 && (
        <ul className={styles.changes} aria-label="Changes">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
