import type { ReactNode } from 'react';
import { Hint } from './field';
import styles from './field.module.css';

interface Props {
  checked: boolean | 'some';
  onChange: (checked: boolean) => void;
  hint?: string;
  /** Takes the hint's place. */
  error?: string;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, hint, error, children }: Props): ReactNode {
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
        {(hint || error) && <Hint hint={hint} error={error} />}
      </span>
    </label>
  );
}

/** The selection once the boxes of `items` have been ticked or cleared. */
export function toggled(selection: readonly string[], items: readonly string[], checked: boolean): string[] {
  const others = selection.filter((item) => !items.includes(item));
  return checked ? [...others, ...items] : others;
}
