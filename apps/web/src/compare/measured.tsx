import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';

/** About the width of a letter in a chart, erring on the wide side. */
export const LETTER_PX = 6.8;

/** Draws its chart at the width that it is given. */
export function Measured({ children }: { children: (widthPx: number) => ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [widthPx, setWidthPx] = useState(0);
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = (): void => setWidthPx(element.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} style={{ overflowX: 'clip' }}>
      {widthPx > 0 && children(widthPx)}
    </div>
  );
}
