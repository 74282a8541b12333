import type { ComponentProps, ReactNode } from 'react';
import type { Role } from '@/session/session';

export const ROLE_MEANINGS: Record<Role, string> = {
  viewer: 'A viewer reads everything, and changes nothing.',
  member: 'A member reads everything, imports, launches, and changes their own work.',
  owner: 'An owner may do anything, and manages people.',
};

export function RoleSelect(select: ComponentProps<'select'>): ReactNode {
  return (
    <select {...select}>
      {Object.keys(ROLE_MEANINGS).map((role) => (
        <option key={role}>{role}</option>
      ))}
    </select>
  );
}
