import type { ReactNode } from 'react';
import { useWidth } from '@/plots/use-width';

/** Draws its chart at the width that it is given. */
export function Measured({ children }: { children: (widthPx: number) => ReactNode }): ReactNode {
  const [ref, widthPx] = useWidth();
  return (
    <div ref={ref} style={{ overflowX: 'clip' }}>
      {widthPx > 0 && children(widthPx)}
    </div>
  );
}
