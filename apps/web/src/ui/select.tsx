import type { ReactNode } from 'react';

interface Props<Choice> {
  label: string;
  choices: readonly Choice[];
  titleOf?: (choice: Choice) => string;
  value: Choice;
  onChange: (choice: Choice) => void;
  className?: string;
}

/** A menu, for more choices than `Segmented` has room for. With a single choice there is nothing to show. */
export function Select<Choice extends string | number>(props: Props<Choice>): ReactNode {
  const { label, choices, titleOf = String, value, onChange, className } = props;
  if (choices.length < 2) return null;
  return (
    <select
      className={className}
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(choices[target.selectedIndex])}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {titleOf(choice)}
        </option>
      ))}
    </select>
  );
}
