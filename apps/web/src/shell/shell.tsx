import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useConnectionLost } from '@/api/connection';
import { routes } from '@/routes';
import { signOut } from '@/session/token';
import { Notice } from '@/ui/notice';
import styles from './shell.module.css';
import { ThemeToggle } from './theme-toggle';
import { Wordmark } from './wordmark';

const SECTIONS = [
  { title: 'Experiments', href: routes.experiments, paths: /^\/(experiment\/|run\/)?$/ },
  { title: 'Scans', href: routes.scans, paths: /^\/(scans?|alert)\// },
  { title: 'Stocks', href: routes.stocks, paths: /^\/stocks?\// },
  { title: 'Import', href: routes.import, paths: /^\/import\// },
  { title: 'Launch', href: routes.launch(), paths: /^\/launch\// },
];

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  const connectionLost = useConnectionLost();
  return (
    <>
      <a className={styles.skip} href="#content">
        Skip to content
      </a>
      <header className={styles.header}>
        <div className={styles.bar}>
          <Link href={routes.experiments} className={styles.home}>
            <Wordmark />
          </Link>
          <nav className={styles.sections} aria-label="Sections">
            {SECTIONS.map(({ title, href, paths }) => (
              <Link key={href} href={href} aria-current={paths.test(path) ? 'page' : undefined}>
                {title}
              </Link>
            ))}
          </nav>
          <div className={styles.account}>
            <ThemeToggle />
            <button className="quiet" onClick={signOut}>
              Sign out
            </button>
          </div>
        </div>
      </header>
      <main id="content" className={styles.content}>
        {connectionLost && <Notice tone="warning">The connection to the server was lost. Reconnecting…</Notice>}
        {children}
      </main>
    </>
  );
}
