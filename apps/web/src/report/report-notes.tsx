import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import styles from './report.module.css';
import type { SharedReport } from './report-query';

export function ReportFailure({ error, refetch }: { error: string | undefined; refetch: () => void }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="danger" title="The results could not be loaded" action={<button onClick={refetch}>Try again</button>}>
      {error}
    </Notice>
  );
}

export function Warnings({ notes }: Pick<SharedReport, 'notes'>): ReactNode {
  const warnings = notes.flatMap(({ text, isWarning }) => (isWarning ? text : []));
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning" title="Before you conclude anything">
      <Texts label="Warnings" texts={warnings} />
    </Notice>
  );
}

/** A list that is folded away until it is asked for. */
export function FoldedTexts({
  title,
  texts,
  open,
}: {
  title: string;
  texts: readonly string[];
  open?: boolean;
}): ReactNode {
  if (texts.length === 0) return null;
  return (
    <Panel>
      <details open={open}>
        <summary>
          {title} ({texts.length})
        </summary>
        <Texts label={title} texts={texts} />
      </details>
    </Panel>
  );
}

function Texts({ label, texts }: { label: string; texts: readonly string[] }): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
