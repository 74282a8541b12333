import { useState, type ReactNode } from 'react';
import styles from './save-buttons.module.css';

const LONGEST_FILE_NAME = 80;
/** A browser may ask where to save before it reads the file. */
const KEEP_FILE_MS = 60_000;

interface Props<Format> {
  label: string;
  /** Each is also its file's extension. */
  formats: readonly Format[];
  fileOf: (format: Format) => Promise<Blob>;
}

/** The small print under a chart or table that saves it, as a file made in the browser. */
export function SaveButtons<Format extends string>({ label, formats, fileOf }: Props<Format>): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function save(format: Format): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    try {
      const href = URL.createObjectURL(await fileOf(format));
      Object.assign(document.createElement('a'), { href, download: fileName(label, format) }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    } catch (failure) {
      setError((failure as Error).message);
    }
    setBusy(false);
  }

  return (
    <div className={styles.save}>
      {error && <span role="alert">Nothing was saved. {error}</span>}
      <svg viewBox="0 0 12 12" width={12} height={12} aria-hidden>
        <path d="M6 1v7M3 5l3 3 3-3M1.5 11h9" fill="none" stroke="currentColor" />
      </svg>
      {formats.map((format) => (
        <button
          key={format}
          type="button"
          className="quiet"
          aria-label={`Save ${label} as ${format}`}
          aria-disabled={isBusy}
          onClick={() => void save(format)}
        >
          {format}
        </button>
      ))}
    </div>
  );
}

function fileName(label: string, format: string): string {
  const words = label.match(/[\p{L}\p{N}]+/gu) ?? ['lobscope'];
  return `${[...words.join('-')].slice(0, LONGEST_FILE_NAME).join('')}.${format}`.toLowerCase();
}
