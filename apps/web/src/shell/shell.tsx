import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { use, useState, type MouseEvent, type ReactNode } from 'react';
import { useConnectionLost } from '@/api/connection';
import { routes } from '@/routes';
import { changeSession } from '@/session/session';
import { SignedIn, useViewer, type Viewer } from '@/session/viewer';
import { Failure } from '@/ui/failure';
import { Notice } from '@/ui/notice';
import styles from './shell.module.css';
import { ThemeToggle } from './theme-toggle';
import { Wordmark } from './wordmark';

interface Section {
  readonly title: string;
  readonly href: string;
  /** Missing for a document that is served apart from these pages. */
  readonly paths?: RegExp;
  readonly isFor?: (viewer: Viewer) => boolean;
}

const SECTIONS: Section[] = [
  { title: 'Experiments', href: routes.experiments, paths: /^\/(experiment\/|bin\/|attribution\/|groups\/)?$/ },
  { title: 'Runs', href: routes.runs(), paths: /^\/(runs?|backtest)\// },
  { title: 'Compare', href: routes.compare(), paths: /^\/compare\// },
  { title: 'Scans', href: routes.scans, paths: /^\/(scans?|alert)\// },
  { title: 'Stocks', href: routes.stocks, paths: /^\/(stocks?|explorer)\// },
  { title: 'Import', href: routes.import, paths: /^\/import\//, isFor: ({ mayWork }) => mayWork },
  { title: 'Launch', href: routes.launch(), paths: /^\/launch\//, isFor: ({ mayWork }) => mayWork },
  { title: 'Workers', href: routes.workers, paths: /^\/workers\// },
  { title: 'People', href: routes.people, paths: /^\/people\//, isFor: ({ role }) => role === 'owner' },
  { title: 'API', href: routes.graphiql },
];

/** Following the link would replace a share link's fragment. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById('content')?.focus();
}

/** Its links do not prefetch: fetching every section would delay the page that was asked for. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  const connectionLost = useConnectionLost();
  const person = use(SignedIn);
  const viewer = useViewer();
  const [signOutError, setSignOutError] = useState<string>();
  const signOut = (): void =>
    void changeSession('sign-out', {}).catch((error: Error) => setSignOutError(error.message));
  return (
    <>
      <a className={styles.skip} href="#content" onClick={skipToContent}>
        Skip to content
      </a>
      <header className={styles.header}>
        <div className={styles.bar}>
          {person ? (
            <>
              <Link href={routes.experiments} prefetch={false} className={styles.home}>
                <Wordmark />
              </Link>
              <nav className={styles.sections} aria-label="Sections">
                {SECTIONS.filter(({ isFor }) => isFor?.(viewer) ?? true).map(({ title, href, paths }) =>
                  paths ? (
                    <Link key={href} href={href} prefetch={false} aria-current={paths.test(path) ? 'page' : undefined}>
                      {title}
                    </Link>
                  ) : (
                    <a key={href} href={href}>
                      {title}
                    </a>
                  ),
                )}
              </nav>
            </>
          ) : (
            <div className={styles.bare}>
              <Wordmark />
            </div>
          )}
          <div className={styles.account}>
            <ThemeToggle />
            {person && (
              <>
                <Link
                  href={routes.account}
                  prefetch={false}
                  className={styles.person}
                  aria-label={`Your account: ${person.name}`}
                >
                  {person.name}
                </Link>
                <button className="quiet" onClick={signOut}>
                  Sign out
                </button>
              </>
            )}
          </div>
        </div>
      </header>
      <main id="content" tabIndex={-1} className={styles.content}>
        {connectionLost && (
          <div className={styles.lost}>
            <Notice tone="warning">The connection to the server was lost. Reconnecting…</Notice>
          </div>
        )}
        <Failure title="You are still signed in" error={signOutError} />
        {children}
      </main>
    </>
  );
}
