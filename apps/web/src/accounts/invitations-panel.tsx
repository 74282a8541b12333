import { useState, type ReactNode } from 'react';
import { useChange } from '@/api/use-change';
import type { Role } from '@/session/session';
import { Failure } from '@/ui/failure';
import { Field } from '@/ui/field';
import { formatMoment } from '@/ui/format';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { AccountForm, Input } from './account-form';
import styles from './accounts.module.css';
import { LinkNotice } from './link-notice';
import { CreateInvitation, RevokeInvitation, type Invitation, type IssuedLink } from './people-operations';
import { ROLE_MEANINGS, RoleSelect } from './roles';

interface Props {
  invitations: Invitation[];
  onChanged: () => void;
}

const titleOf = ({ person, note }: Invitation): string =>
  person ? `${person.name} (password reset)` : (note ?? 'Anyone with the link');

export function InvitationsPanel({ invitations, onChanged }: Props): ReactNode {
  const [role, setRole] = useState<Role>('member');
  const [issued, setIssued] = useState<IssuedLink>();
  const [change, error] = useChange(onChanged);

  const columns: Column<Invitation>[] = [
    { title: 'For', kind: 'wraps', cell: titleOf },
    { title: 'Role', cell: ({ role }) => role },
    { title: 'Expires', exported: ({ expiresAt }) => expiresAt, cell: ({ expiresAt }) => formatMoment(expiresAt) },
    {
      title: 'Actions',
      exported: false,
      kind: 'number',
      cell: (invitation) => (
        <div className={styles.actions}>
          <button
            className="quiet"
            aria-label={`Revoke the link for ${titleOf(invitation)}`}
            onClick={() => void change(RevokeInvitation, { id: invitation.id })}
          >
            Revoke
          </button>
        </div>
      ),
    },
  ];

  return (
    <Panel title="Invitations">
      <AccountForm
        button="Create invitation"
        onSubmit={async ({ note }) => setIssued((await change(CreateInvitation, { role, note }))?.issued)}
      >
        <Input
          label="Whom it is for"
          hint="A note for this list. No mail is sent."
          name="note"
          required={false}
          maxLength={200}
        />
        <Field label="Their role" hint={ROLE_MEANINGS[role]}>
          {(control) => (
            <RoleSelect {...control} value={role} onChange={({ target }) => setRole(target.value as Role)} />
          )}
        </Field>
      </AccountForm>
      <Failure error={error} />
      <LinkNotice issued={issued} invitations={invitations} />
      {invitations.length > 0 && (
        <Table label="Open links" columns={columns} items={invitations} keyOf={({ id }) => id} />
      )}
    </Panel>
  );
}
