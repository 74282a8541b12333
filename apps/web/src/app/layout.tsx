import '@fontsource-variable/inter/index.css';
import '@/styles/tokens.css';
import '@/styles/base.css';
import '@/styles/controls.css';
import '@/styles/paper.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SessionGate } from '@/session/session-gate';
import { EARLY_SCRIPT } from '@/shell/early-script';

export const metadata: Metadata = { title: { default: 'lobscope', template: '%s · lobscope' } };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: EARLY_SCRIPT }} />
      </head>
      <body>
        <noscript>The lobscope dashboard needs JavaScript.</noscript>
        <SessionGate>{children}</SessionGate>
      </body>
    </html>
  );
}
