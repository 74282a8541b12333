import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox';
import { formatCount } from '@/ui/format';
import styles from './filters.module.css';
import { Menu } from './menu';

const FINDS_FROM = 10;
const MOST_SHOWN = 100;

export interface Option<Value> {
  readonly value: Value;
  readonly title: string;
}

interface Props<Value> {
  title: string;
  /** Undefined while they load. */
  options: readonly Option<Value>[] | undefined;
  chosen: readonly Value[] | null | undefined;
  onChange: (chosen: Value[]) => void;
}

export function optionsOf<Value>(
  values: readonly Value[] | undefined,
  titleOf: (value: Value) => string = String,
): Option<Value>[] | undefined {
  return values?.map((value) => ({ value, title: titleOf(value) }));
}

export function ChoiceMenu<Value>(props: Props<Value>): ReactNode {
  return (
    <Menu title={props.title} count={props.chosen?.length}>
      {() => <ChoiceList {...props} />}
    </Menu>
  );
}

export function ChoiceList<Value>({ title, options, chosen, onChange }: Props<Value>): ReactNode {
  const [text, setText] = useState('');
  if (!options) return <small role="status">Loading…</small>;
  const found = options.filter((option) => option.title.toLowerCase().includes(text.trim().toLowerCase()));
  const others = (value: Value): Value[] => chosen?.filter((each) => each !== value) ?? [];
  return (
    <>
      {options.length >= FINDS_FROM && (
        <input
          type="search"
          aria-label={`Find in ${title}`}
          placeholder="Find"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      )}
      <div className={styles.options}>
        {found.slice(0, MOST_SHOWN).map(({ value, title: optionTitle }) => (
          <Checkbox
            key={JSON.stringify(value)}
            checked={chosen?.includes(value) ?? false}
            onChange={(isOn) => onChange(isOn ? [...others(value), value] : others(value))}
          >
            {optionTitle}
          </Checkbox>
        ))}
      </div>
      {found.length === 0 && <small>Nothing to choose from.</small>}
      {found.length > MOST_SHOWN && <small>Type to find the other {formatCount(found.length - MOST_SHOWN)}.</small>}
    </>
  );
}
