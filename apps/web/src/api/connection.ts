import { useSyncExternalStore } from 'react';
import { Listeners } from '@/ui/listeners';

export const RETRY_MS = 2000;

/** They fail apart: a proxy may pass requests and drop sockets. */
type Channel = 'requests' | 'socket';

const lost = new Set<Channel>();
const listeners = new Listeners();

export function setConnectionLost(channel: Channel, now: boolean): void {
  if (now) lost.add(channel);
  else lost.delete(channel);
  listeners.notify();
}

export function useConnectionLost(): boolean {
  return useSyncExternalStore(listeners.subscribe, () => lost.size > 0);
}
