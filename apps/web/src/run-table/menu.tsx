import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './filters.module.css';

const MARGIN_PX = 8;

interface Props {
  title: string;
  /** How many choices are made in it. */
  count?: number;
  children: (close: () => void) => ReactNode;
}

function keepOnScreen(panel: HTMLElement | null): void {
  if (!panel) return;
  const excessPx = panel.getBoundingClientRect().right + MARGIN_PX - document.documentElement.clientWidth;
  if (excessPx > 0) panel.style.left = `${-excessPx}px`;
}

/** A button that opens a panel of controls. Escape closes it, and so does turning to anything else. */
export function Menu({ title, count, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [button, setButton] = useState<HTMLButtonElement | null>(null);
  const menu = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    return () => listening.abort();
  }, [isOpen]);

  function close(): void {
    setOpen(false);
    button?.focus();
  }

  return (
    <div ref={menu} className={styles.menu} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <button ref={setButton} type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {title} {Boolean(count) && <span className={styles.count}>{count}</span>}
      </button>
      {isOpen && (
        <div ref={keepOnScreen} className={styles.panel} role="group" aria-label={title} tabIndex={-1}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
