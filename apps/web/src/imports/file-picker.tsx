import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { useClient } from 'urql';
import { Failure } from '@/ui/failure';
import { countOf, listSome } from '@/ui/format';
import { Row } from '@/ui/layout';
import { droppedFiles, pickedFiles, withAdded, withoutClutter, type ChosenFile } from './chosen-files';
import styles from './file-picker.module.css';

const NAMED_SKIPS = 5;

interface Props {
  files: readonly ChosenFile[];
  onChange: (files: ChosenFile[]) => void;
}

function describeSkipped(names: readonly string[]): string {
  return `Skipped ${countOf(names.length, 'file')} as hidden, empty or not data: ${listSome(names, NAMED_SKIPS)}.`;
}

export function FilePicker({ files, onChange }: Props): ReactNode {
  const client = useClient();
  const folderInput = useRef<HTMLInputElement>(null);
  const [dragging, setDragging] = useState(false);
  const [outcome, setOutcome] = useState<{ isLooking?: boolean; skipped?: readonly string[]; error?: string }>({});

  async function add(finding: ChosenFile[] | Promise<ChosenFile[]>): Promise<void> {
    setOutcome({ isLooking: true });
    try {
      const found = await finding;
      const { files: added, skipped } = await withoutClutter(client, found);
      if (added.length > 0) onChange(withAdded(files, added));
      setOutcome({ skipped, error: added.length > 0 ? undefined : 'There are no data files in it.' });
    } catch (error) {
      setOutcome({ error: (error as Error).message });
    }
  }

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    void add(pickedFiles(target.files));
    target.value = '';
  }

  return (
    <>
      <label
        className={styles.zone}
        data-dragging={dragging}
        data-compact={files.length > 0}
        onDragOver={(event) => {
          event.preventDefault();
          setDragging(true);
        }}
        onDragLeave={() => setDragging(false)}
        onDrop={(event) => {
          event.preventDefault();
          setDragging(false);
          void add(droppedFiles(event.dataTransfer));
        }}
      >
        <strong>Choose files, or drop them here</strong>
        <small>
          Books, order events, broker queues and lists, as CSV, Parquet or a vendor’s own files. Archives and folders
          work too.
        </small>
        <input className="visually-hidden" type="file" multiple onChange={pick} />
      </label>
      <Row>
        <button onClick={() => folderInput.current?.click()}>Choose a folder</button>
        <input ref={folderInput} hidden type="file" {...{ webkitdirectory: '' }} onChange={pick} />
        {files.length > 1 && (
          <button
            className="quiet"
            onClick={() => {
              onChange([]);
              setOutcome({});
            }}
          >
            Remove all
          </button>
        )}
        <small className={styles.remark} role="status">
          {outcome.isLooking && 'Looking for files…'}
          {Boolean(outcome.skipped?.length) && describeSkipped(outcome.skipped ?? [])}
        </small>
      </Row>
      <Failure title="Nothing was added" error={outcome.error} />
    </>
  );
}
