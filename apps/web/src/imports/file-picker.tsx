import { useState, type ReactNode } from 'react';
import { formatBytes } from '@/ui/format';
import styles from './file-picker.module.css';

interface Props {
  files: readonly File[];
  onChange: (files: File[]) => void;
}

export function FilePicker({ files, onChange }: Props): ReactNode {
  const [dragging, setDragging] = useState(false);

  /** A file chosen again, as after a correction, takes the place of the earlier one. */
  function add(chosen: FileList | null): void {
    const added = [...(chosen ?? [])];
    onChange([...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added]);
  }

  return (
    <>
      <label
        className={styles.zone}
        data-dragging={dragging}
        onDragOver={(event) => {
          event.preventDefault();
          setDragging(true);
        }}
        onDragLeave={() => setDragging(false)}
        onDrop={(event) => {
          event.preventDefault();
          setDragging(false);
          add(event.dataTransfer.files);
        }}
      >
        <strong>Choose files, or drop them here</strong>
        <small>
          Order books, LOBSTER message and book pairs, broker queues, lists of broker names and lists of sectors, as
          CSV, plain or gzipped
        </small>
        <input
          className="visually-hidden"
          type="file"
          multiple
          onChange={({ target }) => {
            add(target.files);
            target.value = '';
          }}
        />
      </label>
      {files.length > 0 && (
        <ul className={styles.files} aria-label="Chosen files">
          {files.map((file, index) => (
            <li key={index}>
              <span>{file.name}</span>
              <small>{formatBytes(file.size)}</small>
              <button
                type="button"
                className="quiet"
                aria-label={`Remove ${file.name}`}
                onClick={() => onChange(files.toSpliced(index, 1))}
              >
                Remove
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
