import { useRef, useState, type ReactNode } from 'react';
import { ShareLinks } from './share-links';
import styles from './sharing.module.css';

export function ShareButton({ experimentId }: { experimentId: string }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    setOpen(true);
    dialog.current?.showModal();
  }

  return (
    <>
      <button onClick={open}>Share</button>
      <dialog ref={dialog} className={styles.dialog} aria-label="Share results" onClose={() => setOpen(false)}>
        <div className={styles.heading}>
          <h2>Share results</h2>
          <button className="quiet" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        {isOpen && <ShareLinks experimentId={experimentId} />}
      </dialog>
    </>
  );
}
