import { createContext, use } from 'react';
import type { Session } from './session';

export interface Viewer {
  readonly id: string | null;
  readonly role: 'owner' | 'member' | 'viewer' | 'guest';
  /** Whether they may import, launch and judge. */
  readonly mayWork: boolean;
  /** Whether they may cancel, retry, share or delete what this person launched. */
  mayChange(authorId: string | null | undefined): boolean;
}

/** Null for someone who holds a share link. */
export const SignedIn = createContext<Session['person']>(null);

/** For hiding what would be refused. The server decides. */
export function useViewer(): Viewer {
  const { id, role } = use(SignedIn) ?? { id: null, role: 'guest' as const };
  return {
    id,
    role,
    mayWork: role === 'owner' || role === 'member',
    mayChange: (authorId) => role === 'owner' || (role === 'member' && authorId === id),
  };
}
