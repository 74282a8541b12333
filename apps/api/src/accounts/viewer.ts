import type { Role } from '../generated/enums.js';

export interface Person {
  readonly kind: 'person';
  readonly id: string;
  readonly name: string;
  readonly role: Role;
}

/** Someone who holds a share link. */
export interface Guest {
  readonly kind: 'guest';
  readonly experimentId: string;
}

/** Who is asking. */
export type Viewer = Person | Guest;

export const rightsOf = (viewer: Viewer): Role | 'guest' => (viewer.kind === 'person' ? viewer.role : 'guest');
