import { useSyncExternalStore } from 'react';
import { RETRY_MS } from '@/api/connection';
import { Listeners } from '@/ui/listeners';
import { authRequest } from './auth-request';

export type Role = 'owner' | 'member' | 'viewer';

export interface Session {
  readonly person: { readonly id: string; readonly name: string; readonly role: Role } | null;
  /** Whether anyone has a password. */
  readonly isGroup: boolean;
  readonly ownerLinkWorks: boolean;
}

interface State {
  readonly session?: Session;
  /** Why the server could not be asked. */
  readonly error?: string;
}

const UNKNOWN: State = {};
let state = UNKNOWN;
let latestAsking = 0;
const listeners = new Listeners();

/** Asks who the cookie stands for. Only the latest asking counts, so a late answer cannot undo a sign-in. */
export async function refreshSession(): Promise<void> {
  const asking = ++latestAsking;
  const next = await authRequest<Session>('session').then(
    (session) => ({ session }),
    (error: Error) => ({ ...state, error: error.message }),
  );
  if (asking !== latestAsking) return;
  state = next;
  listeners.notify();
  if (!state.session) setTimeout(() => void refreshSession(), RETRY_MS);
}

/** Sends a request that sets or clears the cookie. */
export async function changeSession(path: string, body: object): Promise<void> {
  await authRequest(path, body);
  await refreshSession();
}

export function useSession(): State {
  return useSyncExternalStore(
    listeners.subscribe,
    () => state,
    () => UNKNOWN,
  );
}
