import { useSearchParams } from 'next/navigation';
import type { MouseEvent, ReactNode } from 'react';
import { pushUrlValues } from '@/ui/url-state';

export type ViewValues = Record<string, string | null>;

/** Goes to another view of this page. It keeps the fragment, which holds a guest's token. */
export function ViewLink({ values, children }: { values: ViewValues; children: ReactNode }): ReactNode {
  const query = new URLSearchParams(useSearchParams());
  for (const [name, value] of Object.entries(values)) {
    if (value === null) query.delete(name);
    else query.set(name, value);
  }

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
