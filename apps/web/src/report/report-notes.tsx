import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';
import styles from './report.module.css';

const UNFOLDED_WARNINGS = 3;

interface Warning {
  readonly title: string | null;
  readonly text: string;
}

export function ReportFailure({ error, refetch }: { error: string | undefined; refetch: () => void }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="danger" title="The results could not be loaded" action={<button onClick={refetch}>Try again</button>}>
      {error}
    </Notice>
  );
}

/** The first few stand in full. The rest are folded, under their titles. */
export function Warnings({
  warnings,
  title = 'Before you conclude anything',
}: {
  warnings: readonly Warning[];
  title?: string;
}): ReactNode {
  if (warnings.length === 0) return null;
  const folded = warnings.slice(UNFOLDED_WARNINGS);
  return (
    <Notice tone="warning" title={title}>
      <WarningList label="Warnings" warnings={warnings.slice(0, UNFOLDED_WARNINGS)} />
      {folded.length > 0 && (
        <details className={styles.folded}>
          <summary>
            {folded.length} more: {folded.map((each) => each.title).join(' · ')}
          </summary>
          <WarningList label="Further cautions" warnings={folded} />
        </details>
      )}
    </Notice>
  );
}

function WarningList({ label, warnings }: { label: string; warnings: readonly Warning[] }): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {warnings.map(({ title, text }) => (
        <li key={text}>
          {title && <span className={styles.title}>{text.startsWith(title) ? title : `${title}. `}</span>}
          {title && text.startsWith(title) ? text.slice(title.length) : text}
        </li>
      ))}
    </ul>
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
    <details open={open}>
      <summary>
        {title} ({texts.length})
      </summary>
      <ul className={styles.list} aria-label={title}>
        {texts.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </details>
  );
}
