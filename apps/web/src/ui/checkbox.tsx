import type { ReactNode } from 'react';
import styles from './field.module.css';

interface Props {
  checked: boolean | 'some';
  onChange: (checked: boolean) => void;
  hint?: string;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, hint, children }: Props): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={checked === true}
        ref={(input) => {
          if (input) input.indeterminate = checked === 'some';
        }}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {children}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** The selection once the boxes of `items` have been ticked or cleared. */
export function toggled(selection: readonly string[], items: readonly string[], checked: boolean): string[] {
  const others = selection.filter((item) => !items.includes(item));
  return checked ? [...others, ...items] : others;
}
