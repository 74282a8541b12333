import type { Viewer } from '../accounts/viewer.js';
import { Refusal } from '../errors.js';

/** Nothing else of a person is read beside their work. */
export const AUTHOR = { select: { id: true, name: true } } as const;

export function authorIdOf(viewer: Viewer): string {
  if (viewer.kind === 'person') return viewer.id;
  throw new Refusal('FORBIDDEN', 'A share link only reads.');
}
