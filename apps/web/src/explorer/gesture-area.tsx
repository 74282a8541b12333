import { useEffect, useEffectEvent, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '@/ui/numbers';
import styles from './explorer.module.css';

/** A press that moves less than this is a click. */
const CLICK_PX = 5;
/** Scrolling this far doubles or halves the range. */
const DOUBLING_PX = 150;
const WHEEL_LINE_PX = 33;

/** Places are shares of the area's width, from its left. */
interface Props {
  box: { left: number; top: number; width: number; height: number };
  /** Whether a drag that starts so moves the view. Otherwise it selects. */
  pans: (press: PointerEvent, share: number) => boolean;
  /** At the whole day, scrolling down is left to the page. */
  isWhole: boolean;
  onPick: (share: number) => void;
  onSelect: (fromShare: number, toShare: number) => void;
  onPan: (byShare: number) => void;
  onZoom?: (factor: number, share: number) => void;
}

/** Lies over a plot, and takes its mouse, wheel and touch. */
export function GestureArea({ box, pans, isWhole, onPick, onSelect, onPan, onZoom }: Props): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, number>());
  const press = useRef({ share: 0, pans: false, hasMoved: false });
  const [selection, setSelection] = useState<[number, number]>();
  const shareOf = ({ clientX }: { clientX: number }): number =>
    (clientX - area.current!.getBoundingClientRect().left) / box.width;

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const [rightPx, downPx] = [event.deltaX, event.deltaY].map(
      (delta) => delta * (event.deltaMode ? WHEEL_LINE_PX : 1),
    );
    const isSideways = Math.abs(rightPx) > Math.abs(downPx);
    if (!onZoom || (isWhole && !event.ctrlKey && (isSideways || downPx > 0))) return;
    event.preventDefault();
    if (isSideways) onPan(-rightPx / box.width);
    else onZoom(2 ** (downPx / DOUBLING_PX), shareOf(event));
  });
  useEffect(() => {
    // React's own wheel listener is passive, and so could not keep the page still.
    const [element, listener] = [area.current!, (event: WheelEvent) => onWheel(event)];
    element.addEventListener('wheel', listener, { passive: false });
    return () => element.removeEventListener('wheel', listener);
  }, []);

  function start(event: PointerEvent): void {
    if (event.button !== 0) return;
    const share = shareOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, share);
    press.current = { share, pans: pans(event, share), hasMoved: pointers.current.size > 1 };
  }

  function move(event: PointerEvent): void {
    const [before, share] = [pointers.current.get(event.pointerId), shareOf(event)];
    if (before === undefined) return;
    press.current.hasMoved ||= Math.abs(share - press.current.share) * box.width > CLICK_PX;
    if (!press.current.hasMoved) return;
    pointers.current.set(event.pointerId, share);
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (from: number): number => Math.max(Math.abs(from - other!), CLICK_PX / box.width);
    if (other !== undefined) onZoom?.(apart(before) / apart(share), other);
    else if (press.current.pans) onPan(share - before);
    else setSelection(between(press.current.share, share));
  }

  function end(event: PointerEvent): void {
    if (!pointers.current.delete(event.pointerId)) return;
    setSelection(undefined);
    if (event.type === 'pointercancel') return;
    if (!press.current.hasMoved) onPick(shareOf(event));
    else if (selection) onSelect(...between(press.current.share, shareOf(event)));
  }

  return (
    <div
      ref={area}
      className={styles.gestures}
      style={box}
      data-transient
      data-layer="gestures"
      onPointerDown={start}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={end}
    >
      {selection && <div style={{ left: `${100 * selection[0]}%`, right: `${100 * (1 - selection[1])}%` }} />}
    </div>
  );
}

function between(a: number, b: number): [number, number] {
  return [clamp(Math.min(a, b), 0, 1), clamp(Math.max(a, b), 0, 1)];
}
