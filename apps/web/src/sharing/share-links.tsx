import { useState, type ReactNode } from 'react';
import { useMutation } from 'urql';
import { SecretNotice } from '@/accounts/secret-notice';
import { graphql } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { Failure } from '@/ui/failure';
import { formatMoment } from '@/ui/format';
import { Form, Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import styles from './sharing.module.css';

const LinksQuery = graphql(`
  query ShareLinks($experimentId: ID!) {
    shareLinks(experimentId: $experimentId) {
      id
      note
      createdAt
    }
  }
`);

const CreateLink = graphql(`
  mutation CreateShareLink($experimentId: ID!, $note: String) {
    createShareLink(experimentId: $experimentId, note: $note) {
      link {
        id
      }
      path
      url
    }
  }
`);

const RevokeLink = graphql(`
  mutation RevokeShareLink($id: ID!) {
    revokeShareLink(id: $id) {
      id
    }
  }
`);

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function ShareLinks({ experimentId }: { experimentId: string }): ReactNode {
  const query = useData(LinksQuery, { experimentId });
  const [creation, create] = useMutation(CreateLink);
  const [revocation, revoke] = useMutation(RevokeLink);
  const [note, setNote] = useState('');
  const issued = creation.data?.createShareLink;
  const isInForce = query.data?.shareLinks.some(({ id }) => id === issued?.link.id);
  const error = creation.error ?? revocation.error;

  async function submit(): Promise<void> {
    if ((await create({ experimentId, note })).data) setNote('');
    query.refetch();
  }

  return (
    <div className={styles.body}>
      <p>
        Whoever has a link can read this experiment’s settings, scores, curves and tables, with no account. It gives no
        market data, alerts or other experiment.
      </p>
      <Form className={styles.line} onSubmit={() => void submit()}>
        <input
          aria-label="Whom it is for"
          placeholder="Whom it is for (optional)"
          maxLength={200}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        <button className="primary" disabled={creation.fetching}>
          Make a link
        </button>
      </Form>
      <Failure error={error} />
      {issued && isInForce && <NewLink link={issued.url ?? location.origin + issued.path} />}
      <Loaded from={query}>
        {({ shareLinks }) =>
          shareLinks.length === 0 ? (
            <Note>This experiment has no links.</Note>
          ) : (
            <ul className={styles.links} aria-label="Share links">
              {shareLinks.map(({ id, note, createdAt }) => (
                <li key={id} className={styles.line}>
                  <span>
                    {note ?? 'Link'} <small>made {formatMoment(createdAt)}</small>
                  </span>
                  <button
                    onClick={() =>
                      confirm('Revoke this link? It stops working at once.') && void revoke({ id }).then(query.refetch)
                    }
                  >
                    Revoke
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}

function NewLink({ link }: { link: string }): ReactNode {
  return (
    <>
      <SecretNotice secret={link}>Here is the link.</SecretNotice>
      {LOOPBACK_HOST.test(new URL(link).hostname) && (
        <Notice tone="warning" title="It works only on this machine">
          For others, serve lobscope at a public address with <code>LOBSCOPE_PUBLIC_URL</code> set, or send them the
          HTML report from under the answer.
        </Notice>
      )}
    </>
  );
}
