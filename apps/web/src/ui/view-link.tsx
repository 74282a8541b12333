import { useSearchParams } from 'next/navigation';
import type { MouseEvent, ReactNode } from 'react';
import { pushUrlValues, queryWith, type UrlValues } from './url-state';

/** Goes to another view of this page. It keeps the fragment, which holds a guest's token. */
export function ViewLink({ values, children }: { values: UrlValues; children: ReactNode }): ReactNode {
  const query = queryWith(useSearchParams().toString(), values);

  function open(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    pushUrlValues(values);
  }

  return (
    <a href={`?${query}${location.hash}`} onClick={open}>
      {children}
    </a>
  );
}
