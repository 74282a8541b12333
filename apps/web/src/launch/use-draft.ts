import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import { routes } from '@/routes';
import { useThrottled } from '@/ui/use-paced';
import type { Catalogue, Draft } from './draft';
import { draftFrom, writeDraft } from './draft-address';

/** Browsers refuse a page that changes its address at every key. */
const WRITE_EVERY_MS = 250;
/** Servers and proxies refuse long addresses, so a longer draft goes in the fragment, which is not sent. */
const LONGEST_QUERY = 4000;
const IN_FRAGMENT = 'long';

interface DraftState {
  readonly draft: Draft;
  readonly change: (changes: Partial<Draft>) => void;
  /** Brings the address up to date now. A later write would cancel a navigation that has begun. */
  readonly flush: () => void;
}

interface Visit {
  readonly opened: Draft;
  /** The queries that the form has put in the address, which the router reports some time later. */
  readonly written: Set<string>;
}

/** The form's draft, kept in its address. A link that is followed replaces it. */
export function useDraft(start: Draft, catalogue: Catalogue): DraftState {
  const params = useSearchParams();
  const query = params.toString();
  const visitNow = (): Visit => {
    const values = new URLSearchParams(params.has(IN_FRAGMENT) ? location.hash.slice(1) : query);
    return { opened: draftFrom(values, start, catalogue), written: new Set() };
  };
  const [visit, setVisit] = useState(visitNow);
  const [draft, setDraft] = useState(visit.opened);
  const [seenQuery, setSeenQuery] = useState(query);
  if (query !== seenQuery) {
    setSeenQuery(query);
    if (!visit.written.has(query)) {
      const next = visitNow();
      setVisit(next);
      setDraft(next.opened);
    }
  }

  function flush(): void {
    if (draft === visit.opened) return;
    const values = writeDraft(draft, start, catalogue);
    const clone = params.getAll('clone').map((id) => ['clone', id]);
    const isLong = values.toString().length > LONGEST_QUERY;
    const search = new URLSearchParams([...clone, ...(isLong ? [[IN_FRAGMENT, '1']] : values)]).toString();
    const address = `?${search}${isLong ? `#${values}` : ''}`;
    if (address === location.search + location.hash || location.pathname !== routes.launch()) return;
    visit.written.add(search);
    history.replaceState(null, '', address);
  }

  const paced = useThrottled(draft, WRITE_EVERY_MS);
  const write = useEffectEvent(flush);
  useEffect(() => write(), [paced]);

  return { draft, change: (changes) => setDraft((before) => ({ ...before, ...changes })), flush };
}
