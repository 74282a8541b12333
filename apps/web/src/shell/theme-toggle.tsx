import type { ReactNode } from 'react';
import { THEME_KEY } from '@/session/storage-keys';
import { storeValue, useStoredValue } from '@/session/stored-value';

export function ThemeToggle(): ReactNode {
  const chosen = useStoredValue(THEME_KEY);

  /** The first press always changes what is seen; the third returns to the system's theme. */
  function cycle(): void {
    const [system, opposite] = matchMedia('(prefers-color-scheme: dark)').matches
      ? ['dark', 'light']
      : ['light', 'dark'];
    storeValue(THEME_KEY, chosen ? (chosen === opposite ? system : null) : opposite);
  }

  return (
    <button className="quiet" onClick={cycle}>
      Theme: {chosen ?? 'system'}
    </button>
  );
}
