'use client';

import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return (
    <Notice
      tone="danger"
      title="This page could not be shown"
      action={<button onClick={() => location.reload()}>Reload</button>}
    >
      {error.message}
    </Notice>
  );
}
