import { useEffect, type ReactNode } from 'react';
import { Row } from './layout';
import styles from './layout.module.css';

interface Props {
  title: string;
  /** A link to the page that this one belongs to. */
  parent?: ReactNode;
  badges?: ReactNode;
  summary?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, parent, badges, summary, actions }: Props): ReactNode {
  // An exported page is titled by its kind alone, which would not tell two tabs or bookmarks apart.
  useEffect(() => void (document.title = `${title} · lobscope`));
  return (
    <header className={styles.heading}>
      <div className={styles.titles}>
        {parent && <div>{parent}</div>}
        <Row>
          <h1>{title}</h1>
          {badges}
        </Row>
        {summary && <p className={styles.summary}>{summary}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </header>
  );
}
