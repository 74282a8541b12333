import { useState, type ReactNode } from 'react';
import type { CombinedError } from 'urql';
import { errorMessage } from '@/api/errors';
import { Field } from '@/ui/field';
import { Form, Row } from '@/ui/layout';
import styles from './annotations.module.css';
import { lengthError } from './text-checks';

interface Props {
  label: string;
  hint?: string;
  text: string;
  onChange: (text: string) => void;
  mostCharacters: number;
  /** Without it, the text is one line. */
  rows?: number;
  action: string;
  /** By default, any text that is not blank may be saved. */
  maySave?: boolean;
  /** The text stays if this gives an error. */
  onSave: () => Promise<CombinedError | undefined>;
  /** An editor that can be closed has just been opened, so it takes the focus. */
  onCancel?: () => void;
}

export function TextEditor(props: Props): ReactNode {
  const { label, hint, text, onChange, mostCharacters, rows, action, onSave, onCancel } = props;
  const { maySave = text.trim() !== '' } = props;
  const [isSaving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const tooLong = lengthError(text, mostCharacters);
  const Input = rows ? 'textarea' : 'input';

  async function save(): Promise<void> {
    setSaving(true);
    const error = await onSave();
    setRefusal(error && errorMessage(error));
    setSaving(false);
  }

  return (
    <Form className={styles.stack} onSubmit={() => void save()}>
      <Field label={label} hint={hint} error={tooLong ?? refusal}>
        {(control) => (
          <Input
            {...control}
            rows={rows}
            autoFocus={Boolean(onCancel)}
            readOnly={isSaving}
            value={text}
            onChange={({ target }) => {
              setRefusal(undefined);
              onChange(target.value);
            }}
          />
        )}
      </Field>
      <Row>
        <button disabled={!maySave || isSaving || Boolean(tooLong)}>{action}</button>
        {onCancel && (
          <button type="button" className="quiet" onClick={onCancel}>
            Cancel
          </button>
        )}
      </Row>
    </Form>
  );
}
