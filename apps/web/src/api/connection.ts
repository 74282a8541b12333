import { useSyncExternalStore } from 'react';

export const RETRY_MS = 2000;

/** They fail apart: a proxy may pass requests and drop sockets. */
type Channel = 'requests' | 'socket';

const lost = new Set<Channel>();
const listeners = new Set<() => void>();

export function setConnectionLost(channel: Channel, now: boolean): void {
  if (now) lost.add(channel);
  else lost.delete(channel);
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useConnectionLost(): boolean {
  return useSyncExternalStore(subscribe, () => lost.size > 0);
}
