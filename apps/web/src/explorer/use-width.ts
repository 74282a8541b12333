import { useState, type RefCallback } from 'react';

/** An element's width, which is 0 until it is measured. */
export function useWidth(): [widthPx: number, ref: RefCallback<HTMLElement>] {
  const [widthPx, setWidthPx] = useState(0);
  const [ref] = useState(() => (element: HTMLElement) => {
    const measure = (): void => setWidthPx(element.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  });
  return [widthPx, ref];
}
