import { pushUrlValues, useUrlText } from '@/ui/url-state';
import type { TableEntry } from './report-query';

const FIRST_KIND = 'scores';

interface TableChoice {
  /** Those of the horizon or of none: the paper's in its order, and then the rest. */
  readonly offered: TableEntry[];
  readonly table: TableEntry | undefined;
  readonly published: boolean;
  readonly setKind: (kind: string) => void;
  readonly setPublished: (published: boolean) => void;
}

/** A table's id without its horizon, so that the choice outlasts a change of horizon. */
export function kindOf({ id, horizon }: TableEntry): string {
  return horizon === null ? id : id.replace(/-k\d+$/, '');
}

/** The paper's tables, then its figures, then the rest. */
function placeOf({ paperTable, paperFigure }: TableEntry): number {
  return paperTable ?? 100 + (paperFigure ?? 100);
}

export function useTableChoice(contents: readonly TableEntry[], horizon: number | undefined): TableChoice {
  const kind = useUrlText('table');
  const offered = contents
    .filter((entry) => horizon === undefined || (entry.horizon ?? horizon) === horizon)
    .sort((a, b) => placeOf(a) - placeOf(b));
  const ofKind = (wanted: string): TableEntry | undefined => offered.find((entry) => kindOf(entry) === wanted);
  return {
    offered,
    table: ofKind(kind) ?? ofKind(FIRST_KIND) ?? offered.at(0),
    published: useUrlText('published') === 'yes',
    setKind: (table) => pushUrlValues({ table, rowsPage: null }),
    setPublished: (published) => pushUrlValues({ published: published ? 'yes' : null }),
  };
}
