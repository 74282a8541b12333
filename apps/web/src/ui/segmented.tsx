import { useId, type ReactNode } from 'react';
import styles from './segmented.module.css';

interface Props<Choice> {
  label: string;
  choices: readonly Choice[];
  titleOf: (choice: Choice) => string;
  value: Choice;
  onChange: (choice: Choice) => void;
}

/** Radio buttons in a strip. With a single choice there is nothing to show. */
export function Segmented<Choice extends string | number>(props: Props<Choice>): ReactNode {
  const { label, choices, titleOf, value, onChange } = props;
  const name = useId();
  if (choices.length < 2) return null;
  return (
    <div className={styles.group} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {titleOf(choice)}
        </label>
      ))}
    </div>
  );
}
