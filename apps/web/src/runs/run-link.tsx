import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { ViewLink } from '@/ui/view-link';

/** A share link opens one page, so a guest sees the run there. */
export function RunLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return useViewer().role === 'guest' ? (
    <ViewLink values={{ run: id }}>{children}</ViewLink>
  ) : (
    <Link prefetch={false} href={routes.run(id)}>
      {children}
    </Link>
  );
}

/** Market data is not for guests, who get the symbol alone. */
export function StockLink({ symbol }: { symbol: string }): ReactNode {
  return useViewer().role === 'guest' ? (
    symbol
  ) : (
    <Link prefetch={false} href={routes.stock(symbol)}>
      {symbol}
    </Link>
  );
}
