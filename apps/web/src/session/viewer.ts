export interface Viewer {
  readonly id: string | null;
  readonly role: 'owner' | 'member' | 'viewer' | 'guest';
  /** Whether they may import, launch and judge. */
  readonly mayWork: boolean;
  /** Whether they may cancel, retry, share or delete what this person launched. */
  mayChange(authorId: string | null | undefined): boolean;
}

export function useViewer(): Viewer {
  return { id: 'owner', role: 'owner', mayWork: true, mayChange: () => true };
}
