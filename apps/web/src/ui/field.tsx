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
      <small id={`${id}-hint`} className={error ? styles.error : undefined}>
        {error ?? hint}
      </small>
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
  return (
    <fieldset className={styles.field}>
      <legend className={styles.label}>{label}</legend>
      <small className={error ? styles.error : undefined}>{error ?? hint}</small>
      {children}
    </fieldset>
  );
}

export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fields}>{children}</div>;
}
