import { pushUrlValues, useUrlText } from '@/ui/url-state';
import { splitList, useListView, type ListView, type UrlNames } from './list-view';
import type { RunNames, RunOrder } from './run-queries';

/** The one experiment that a table is confined to. */
export interface TableScope {
  readonly experimentId: string;
  readonly study: string;
  readonly stocks?: readonly string[];
}

export interface TableUrlNames extends UrlNames {
  readonly sort: string;
  readonly columns: string;
}

export interface TableView extends ListView {
  readonly sort: RunOrder | undefined;
  /** Goes from the likelier direction to the other, and then back to the order of launching. */
  readonly toggleSort: (by: string, descendsFirst: boolean) => void;
  readonly columnNames: readonly string[];
  /** Null brings back the usual ones. */
  readonly setColumnNames: (names: readonly string[] | null) => void;
  readonly reset: () => void;
}

const USUAL_COLUMNS = ['model', 'horizon', 'seed', 'status', 'test.f1', 'test.aucPr'];
/** A choice of no columns must not read as no choice. */
const NO_COLUMNS = 'none';

export function useTableView(urlNames: TableUrlNames, names: RunNames | undefined): TableView {
  const list = useListView(urlNames);
  const sortText = useUrlText(urlNames.sort);
  const sort = sortText ? { by: sortText.replace(/^-/, ''), descending: sortText.startsWith('-') } : undefined;
  const chosen = splitList(useUrlText(urlNames.columns));

  // Until columns are chosen, whatever is sorted or filtered by is shown too.
  const conditions = [...(list.filter?.settings ?? []), ...(list.filter?.scores ?? [])];
  const used = [...conditions.map(({ name }) => name), ...(sort ? [sort.by] : [])].map(
    (name) => names?.scores.find((score) => score.name === name)?.beside ?? name,
  );

  return {
    ...list,
    sort,
    toggleSort(by, descendsFirst) {
      const [first, second] = descendsFirst ? [`-${by}`, by] : [by, `-${by}`];
      const next = sortText === first ? second : sortText === second ? null : first;
      pushUrlValues({ [urlNames.sort]: next, [urlNames.page]: null });
    },
    columnNames: chosen.length > 0 ? chosen : [...USUAL_COLUMNS, ...used],
    setColumnNames: (shown) => pushUrlValues({ [urlNames.columns]: shown && (shown.join() || NO_COLUMNS) }),
    reset: () => pushUrlValues({ [urlNames.filter]: null, [urlNames.sort]: null, [urlNames.page]: null }),
  };
}

/** The column of models names a spoofing run by these. */
export function orderOf(sort: RunOrder | undefined): RunOrder[] {
  if (sort?.by !== 'model') return sort ? [sort] : [];
  return ['model', 'encoder', 'mode', 'detector'].map((by) => ({ ...sort, by }));
}
