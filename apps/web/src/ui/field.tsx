import { useId, type ReactNode } from 'react';
import styles from './field.module.css';

interface Control {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface Props {
  label: string;
  hint?: ReactNode;
  error?: string;
  children: (control: Control) => ReactNode;
}

export function Field({ label, hint, error, children }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': `${id}-hint`, 'aria-invalid': Boolean(error) })}
      <Hint id={`${id}-hint`} hint={hint} error={error} />
    </div>
  );
}

/** Several controls under one label. */
export function FieldSet({
  label,
  hint,
  error,
  children,
}: Omit<Props, 'children'> & { children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <fieldset className={styles.field} aria-describedby={id}>
      <legend className={styles.label}>{label}</legend>
      <Hint id={id} hint={hint} error={error} />
      {children}
    </fieldset>
  );
}

/** An error takes the hint's place, as a new element, so that it is read aloud. */
export function Hint({ id, hint, error }: Pick<Props, 'hint' | 'error'> & { id?: string }): ReactNode {
  return (
    <small id={id}>
      {error ? (
        <span role="alert" className={styles.error}>
          {error}
        </span>
      ) : (
        hint
      )}
    </small>
  );
}

export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fields}>{children}</div>;
}
