import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import styles from './filters.module.css';

const REST_MS = 250;

interface Props {
  label: string;
  placeholder: string;
  value: string;
  onSearch: (text: string) => void;
}

/** Searches once the typing has rested. */
export function SearchBox({ label, placeholder, value, onSearch }: Props): ReactNode {
  const [{ text, sent }, setDraft] = useState({ text: value, sent: value });
  const [given, setGiven] = useState(value);
  if (value !== given) {
    setGiven(value);
    // What it sent itself comes back late, and must not undo the letters typed since.
    if (value !== sent) setDraft({ text: value, sent: value });
  }

  const send = useEffectEvent(() => {
    setDraft({ text, sent: text });
    onSearch(text);
  });
  useEffect(() => {
    if (text === sent) return;
    const timer = setTimeout(() => send(), REST_MS);
    return () => clearTimeout(timer);
  }, [text, sent]);

  return (
    <input
      className={styles.search}
      type="search"
      aria-label={label}
      placeholder={placeholder}
      maxLength={200}
      value={text}
      onChange={(event) => setDraft({ text: event.target.value, sent })}
    />
  );
}
