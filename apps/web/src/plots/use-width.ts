import { useCallback, useState, type RefCallback } from 'react';

/**
 * The width in pixels of the element that gets the ref, which is 0 until that is on the page, and whether it has that
 * width because its figure is being saved.
 */
export function useWidth(): [ref: RefCallback<HTMLElement>, widthPx: number, isSaved: boolean] {
  const [widthPx, setWidthPx] = useState(0);
  const [isSaved, setIsSaved] = useState(false);
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void => {
      setWidthPx(element.clientWidth);
      setIsSaved(element.closest('[data-paper]') !== null);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, widthPx, isSaved];
}
