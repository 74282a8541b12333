import { useState, type ReactNode } from 'react';
import { useMutation, type CombinedError } from 'urql';
import { hasCode } from '@/api/errors';
import { graphql } from '@/api/graphql';
import { Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import styles from './annotations.module.css';
import { MOST_CHARACTERS } from './text-checks';
import { TextEditor } from './text-editor';
import { useEditing } from './use-editing';

const SetNotes = graphql(`
  mutation SetNotes($id: ID!, $notes: String!, $replacing: String) {
    setNotes(id: $id, notes: $notes, replacing: $replacing) {
      id
    }
  }
`);

interface Props {
  experimentId: string;
  notes: string;
  mayChange: boolean;
  /** Asks for the stored notes again. */
  onChanged: () => void;
}

export function Notes({ experimentId: id, notes, mayChange, onChanged }: Props): ReactNode {
  const [, setNotes] = useMutation(SetNotes);
  const { text, setText, close, opener } = useEditing();
  const [replacing, setReplacing] = useState('');

  function editFromStored(start: string): void {
    setReplacing(notes);
    setText(start);
  }

  async function save(mine: string): Promise<CombinedError | undefined> {
    const { error } = await setNotes({ id, notes: mine, replacing });
    onChanged();
    if (!error) close();
    // A conflict shows once the other notes have arrived.
    return hasCode(error, 'CONFLICT') ? undefined : error;
  }

  if (text === undefined) {
    return (
      <div className={styles.stack}>
        <h3>Notes</h3>
        {notes ? <p className={styles.prose}>{notes}</p> : <small>No notes yet.</small>}
        {mayChange && (
          <Row>
            <button ref={opener} onClick={() => editFromStored(notes)}>
              {notes ? 'Edit the notes' : 'Write notes'}
            </button>
          </Row>
        )}
      </div>
    );
  }

  const hasConflict = notes !== replacing && notes !== text.trim();
  const choices = (
    <Row>
      <button onClick={() => editFromStored(`${notes}\n\n${text}`.trim())}>Keep both</button>
      <button onClick={() => editFromStored(text)}>Keep only mine</button>
    </Row>
  );
  return (
    <div className={styles.stack}>
      {hasConflict && (
        <Notice tone="danger" title="These notes changed while you were editing" action={choices}>
          Yours are not saved yet. {notes ? 'The stored ones now say:' : 'The stored ones are now empty.'}
          {notes && <blockquote className={styles.prose}>{notes}</blockquote>}
        </Notice>
      )}
      <TextEditor
        label="Notes"
        hint="Plain text. Share links do not show it."
        text={text}
        onChange={setText}
        mostCharacters={MOST_CHARACTERS.notes}
        rows={8}
        action="Save the notes"
        maySave={!hasConflict}
        onSave={() => save(text)}
        onCancel={close}
      />
    </div>
  );
}
