import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';

/** Shows a day's books, and keeps the rest of the page as it is. */
export function DayLink({ date, ...rest }: { date: string } & Omit<ComponentProps<typeof Link>, 'href'>): ReactNode {
  const query = new URLSearchParams(useSearchParams());
  query.set('day', date);
  query.delete('tick');
  query.delete('daysPage');
  return <Link href={`?${query}`} scroll={false} prefetch={false} {...rest} />;
}
