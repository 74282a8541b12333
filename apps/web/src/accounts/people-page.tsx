'use client';

import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useChange } from '@/api/use-change';
import { useData } from '@/api/use-data';
import { routes } from '@/routes';
import { refreshSession, type Role } from '@/session/session';
import { useViewer } from '@/session/viewer';
import { EmptyState } from '@/ui/empty-state';
import { Failure } from '@/ui/failure';
import { formatMoment } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import styles from './accounts.module.css';
import { InvitationsPanel } from './invitations-panel';
import { LinkNotice } from './link-notice';
import {
  ChangeRole,
  CreateResetLink,
  PeopleQuery,
  RemovePerson,
  type IssuedLink,
  type Person,
} from './people-operations';
import { RoleSelect } from './roles';

export function PeoplePage(): ReactNode {
  const isOwner = useViewer().role === 'owner';
  return (
    <>
      <PageHeader title="People" />
      {isOwner ? <People /> : <EmptyState title="For owners">Only an owner manages people.</EmptyState>}
    </>
  );
}

function People(): ReactNode {
  const viewer = useViewer();
  const group = useData(PeopleQuery, {});
  const [issued, setIssued] = useState<IssuedLink>();
  const [change, error] = useChange(() => {
    group.refetch();
    void refreshSession();
  });

  function changeRole({ id }: Person, role: Role): void {
    if (id !== viewer.id || confirm('Give up being an owner? Only another owner can undo it.'))
      void change(ChangeRole, { id, role });
  }

  function remove({ id, name }: Person): void {
    if (confirm(`Remove ${name}? Their sessions, tokens and share links end now. Their work stays.`))
      void change(RemovePerson, { id });
  }

  const columns: Column<Person>[] = [
    {
      title: 'Name',
      kind: 'wraps',
      exported: ({ name }) => name,
      cell: ({ id, name }) => (id === viewer.id ? `${name} (you)` : name),
    },
    { title: 'E-mail address', exported: ({ email }) => email, cell: ({ email }) => email ?? 'None yet' },
    {
      title: 'Role',
      exported: ({ role }) => role,
      cell: (person) => (
        <RoleSelect
          aria-label={`Role of ${person.name}`}
          value={person.role}
          onChange={({ target }) => changeRole(person, target.value as Role)}
        />
      ),
    },
    { title: 'Joined', exported: ({ createdAt }) => createdAt, cell: ({ createdAt }) => formatMoment(createdAt) },
    {
      title: 'Actions',
      exported: false,
      kind: 'number',
      cell: (person) => (
        <div className={styles.actions}>
          <button
            className="quiet"
            aria-label={`Reset password of ${person.name}`}
            onClick={() => void change(CreateResetLink, { id: person.id }).then((made) => setIssued(made?.issued))}
          >
            Reset password
          </button>
          <button className="quiet" aria-label={`Remove ${person.name}`} onClick={() => remove(person)}>
            Remove
          </button>
        </div>
      ),
    },
  ];

  return (
    <Loaded from={group}>
      {({ people, invitations }) => (
        <>
          {people.some(({ id, email }) => id === viewer.id && !email) && (
            <Notice tone="warning">
              Before you share this server, <Link href={routes.account}>set a password</Link>. Until then, anyone who
              has its sign-in link can act as you.
            </Notice>
          )}
          <Panel>
            <Table label="People" columns={columns} items={people} keyOf={({ id }) => id} />
            <Failure error={error} />
            <LinkNotice issued={issued} invitations={invitations} />
          </Panel>
          <InvitationsPanel invitations={invitations} onChanged={group.refetch} />
        </>
      )}
    </Loaded>
  );
}
