import { useSyncExternalStore } from 'react';
import { Listeners } from './listeners';

const NARROW = '(max-width: 46rem)';

let heldWide = 0;
const listeners = new Listeners();

function subscribe(listener: () => void): () => void {
  const media = matchMedia(NARROW);
  media.addEventListener('change', listener);
  const unsubscribe = listeners.subscribe(listener);
  return () => {
    media.removeEventListener('change', listener);
    unsubscribe();
  };
}

/** Whether the page has its phone layout, for what a style sheet cannot adapt. */
export function useNarrow(): boolean {
  return useSyncExternalStore(subscribe, () => heldWide === 0 && matchMedia(NARROW).matches);
}

/** Gives charts their wide form until the returned function is called, so that a phone saves the same figure. */
export function holdWide(): () => void {
  const change = (by: number): void => {
    heldWide += by;
    listeners.notify();
  };
  change(1);
  return () => change(-1);
}
