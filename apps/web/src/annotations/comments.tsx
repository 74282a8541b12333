import { useState, type ReactNode } from 'react';
import { useMutation, type CombinedError } from 'urql';
import { graphql, type ResultOf } from '@/api/graphql';
import { useViewer } from '@/session/viewer';
import { Failure } from '@/ui/failure';
import { formatMoment } from '@/ui/format';
import { Row } from '@/ui/layout';
import styles from './annotations.module.css';
import { MOST_CHARACTERS } from './text-checks';
import { TextEditor } from './text-editor';
import { useEditing } from './use-editing';

export const CommentFields = graphql(`
  fragment CommentFields on Comment {
    id
    text
    createdAt
    editedAt
    author {
      id
      name
    }
  }
`);

const AddComment = graphql(`
  mutation AddComment($experimentId: ID!, $text: String!) {
    addComment(experimentId: $experimentId, text: $text) {
      id
    }
  }
`);

const EditComment = graphql(`
  mutation EditComment($id: ID!, $text: String!) {
    editComment(id: $id, text: $text) {
      id
    }
  }
`);

const DeleteComment = graphql(`
  mutation DeleteComment($id: ID!) {
    deleteComment(id: $id) {
      id
    }
  }
`);

export function NewComment({ experimentId, onChanged }: { experimentId: string; onChanged: () => void }): ReactNode {
  const [, add] = useMutation(AddComment);
  const [text, setText] = useState('');

  async function save(): Promise<CombinedError | undefined> {
    const { error } = await add({ experimentId, text });
    onChanged();
    if (!error) setText('');
    return error;
  }

  return (
    <TextEditor
      label="Add a comment"
      text={text}
      onChange={setText}
      mostCharacters={MOST_CHARACTERS.comment}
      rows={2}
      action="Comment"
      onSave={save}
    />
  );
}

interface Props {
  comment: ResultOf<typeof CommentFields>;
  onChanged: () => void;
}

export function Comment({ comment: { id, text, author, createdAt, editedAt }, onChanged }: Props): ReactNode {
  const viewer = useViewer();
  const [, edit] = useMutation(EditComment);
  const [{ error: refusal, fetching }, remove] = useMutation(DeleteComment);
  const { text: edited, setText: setEdited, close, opener } = useEditing();

  async function save(rewritten: string): Promise<CombinedError | undefined> {
    const { error } = await edit({ id, text: rewritten });
    if (error) return error;
    close();
    onChanged();
  }

  function confirmDeletion(): void {
    if (confirm('Delete this comment? It cannot be restored.')) void remove({ id }).then(onChanged);
  }

  return (
    <li className={styles.comment}>
      <div className={styles.spread}>
        <span>
          <strong>{author.name}</strong>{' '}
          <small>
            <time dateTime={createdAt}>{formatMoment(createdAt)}</time>
            {editedAt && ', edited'}
          </small>
        </span>
        {edited === undefined && viewer.mayChange(author.id) && (
          <Row>
            {author.id === viewer.id && (
              <button ref={opener} className="quiet" aria-label="Edit the comment" onClick={() => setEdited(text)}>
                Edit
              </button>
            )}
            <button className="quiet" aria-label="Delete the comment" disabled={fetching} onClick={confirmDeletion}>
              Delete
            </button>
          </Row>
        )}
      </div>
      {edited === undefined ? (
        <p className={styles.prose}>{text}</p>
      ) : (
        <TextEditor
          label="Your comment"
          text={edited}
          onChange={setEdited}
          mostCharacters={MOST_CHARACTERS.comment}
          rows={4}
          action="Save the comment"
          onSave={() => save(edited)}
          onCancel={close}
        />
      )}
      <Failure error={refusal} />
    </li>
  );
}
