import Link from 'next/link';
import type { ReactNode } from 'react';
import { DemoButton } from '@/experiments/demo-button';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { EmptyState } from '@/ui/empty-state';
import { Panel } from '@/ui/panel';

export function NoStocks(): ReactNode {
  const { mayWork } = useViewer();
  return (
    <Panel>
      <EmptyState
        title="No stocks yet"
        actions={
          mayWork && (
            <>
              <Link className="button primary" href={routes.import}>
                Import books
              </Link>
              <DemoButton primary={false} />
            </>
          )
        }
      >
        A stock appears once its order books are imported, here or with <code>lobscope import FILE</code>. The demo
        simulates a few, and studies them.
      </EmptyState>
    </Panel>
  );
}
