import { useEffect } from 'react';
import { toggled } from '@/ui/checkbox';
import { pushUrlValues, setUrlValues, useUrlIndex, useUrlText } from '@/ui/url-state';
import { readFilter, useUrlFilter, writeFilter, type RunFilter } from './url-filter';

/** About as many ids as an address holds. */
export const MOST_TICKED = 200;

/** What a list's state is called in the address. */
export interface UrlNames {
  readonly filter: string;
  readonly page: string;
  readonly ticked: string;
}

export interface ListView {
  readonly filter: RunFilter | undefined;
  /** Replaces the conditions that it names. */
  readonly changeFilter: (change: RunFilter) => void;
  readonly setSearch: (search: string) => void;
  readonly page: number;
  readonly setPage: (page: number) => void;
  readonly ticked: readonly string[];
  readonly tick: (ids: readonly string[], isTicked: boolean) => void;
}

export const splitList = (text: string): string[] => text.split(',').filter(Boolean);

/** The router tells of a change a moment later, so a second change must build on the address itself. */
const textInAddress = (name: string): string => new URLSearchParams(location.search).get(name) ?? '';

/** The filter, page and ticks of a list that the server searches. */
export function useListView(names: UrlNames): ListView {
  const [page, setPage] = useUrlIndex(names.page);
  const filtered = (change: RunFilter): Record<string, string | null> => ({
    [names.filter]: writeFilter({ ...readFilter(textInAddress(names.filter)), ...change }),
    [names.page]: null,
  });
  return {
    filter: useUrlFilter(names.filter),
    changeFilter: (change) => pushUrlValues(filtered(change)),
    setSearch: (search) => setUrlValues(filtered({ search })),
    page,
    setPage,
    ticked: splitList(useUrlText(names.ticked)),
    tick(ids, isTicked) {
      const ticked = toggled(splitList(textInAddress(names.ticked)), ids, isTicked).slice(0, MOST_TICKED);
      setUrlValues({ [names.ticked]: ticked.join() || null });
    },
  };
}

/** A link may outlive the page that it names. `total` is undefined until the present filter has been answered. */
export function useExistingPage(names: UrlNames, page: number, size: number, total: number | undefined): void {
  const last = total === undefined ? Infinity : Math.max(0, Math.ceil(total / size) - 1);
  useEffect(() => {
    if (page > last) setUrlValues({ [names.page]: last + 1 });
  }, [names.page, page, last]);
}
