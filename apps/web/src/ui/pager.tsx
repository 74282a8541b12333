import type { ReactNode } from 'react';
import { formatCount } from './format';
import { Row } from './layout';
import { useUrlIndex } from './url-state';

interface Props {
  /** What is paged, in the plural. */
  noun: string;
  page: number;
  position?: string;
  hasNext: boolean;
  onChange: (page: number) => void;
}

export function Pager({ noun, page, position = `Page ${page + 1}`, hasNext, onChange }: Props): ReactNode {
  if (page === 0 && !hasNext) return null;
  return (
    <Row>
      <button aria-label={`Previous ${noun}`} disabled={page === 0} onClick={() => onChange(page - 1)}>
        Previous
      </button>
      <button aria-label={`Next ${noun}`} disabled={!hasNext} onClick={() => onChange(page + 1)}>
        Next
      </button>
      <small>{position}</small>
    </Row>
  );
}

interface CountedProps extends Pick<Props, 'noun' | 'page' | 'onChange'> {
  size: number;
  total: number;
}

/** For a list whose length is known. */
export function CountedPager({ size, total, ...pager }: CountedProps): ReactNode {
  const [first, last] = [pager.page * size + 1, (pager.page + 1) * size].map((place) => Math.min(total, place));
  const position = `${formatCount(first)}–${formatCount(last)} of ${formatCount(total)} ${pager.noun}`;
  return <Pager {...pager} position={position} hasNext={last < total} />;
}

/** One page of a list that is already loaded, and its pager. Until the user turns it, it holds the item at `focus`. */
export function usePage<Item>(noun: string, items: readonly Item[], size: number, focus = 0): [Item[], ReactNode] {
  const [asked, setPage] = useUrlIndex(`${noun}Page`, Math.floor(Math.max(focus, 0) / size));
  const page = Math.min(asked, Math.max(0, Math.ceil(items.length / size) - 1));
  return [
    items.slice(page * size, (page + 1) * size),
    <CountedPager key={noun} noun={noun} page={page} size={size} total={items.length} onChange={setPage} />,
  ];
}
