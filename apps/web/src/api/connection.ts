import { useSyncExternalStore } from 'react';

export const RETRY_MS = 2000;

let lost = false;
const listeners = new Set<() => void>();

export function setConnectionLost(now: boolean): void {
  lost = now;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useConnectionLost(): boolean {
  return useSyncExternalStore(subscribe, () => lost);
}
