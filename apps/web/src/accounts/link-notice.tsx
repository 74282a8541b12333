import type { ReactNode } from 'react';
import { formatMoment } from '@/ui/format';
import type { Invitation, IssuedLink } from './people-operations';
import { SecretNotice } from './secret-notice';

/** A link that was just made, for as long as it is open. */
export function LinkNotice({ issued, invitations }: { issued?: IssuedLink; invitations: Invitation[] }): ReactNode {
  const invitation = invitations.find(({ id }) => id === issued?.id);
  if (!issued || !invitation) return null;
  return (
    <SecretNotice secret={new URL(issued.link, location.origin).href}>
      Send this link to {invitation.person?.name ?? invitation.note ?? 'one person'}. It works once, until{' '}
      {formatMoment(invitation.expiresAt)}.
    </SecretNotice>
  );
}
