import type { ReactNode } from 'react';
import { useViewer } from '@/session/viewer';
import { EmptyState } from '@/ui/empty-state';
import { Panel } from '@/ui/panel';

/** Stands in for a form that a viewer reached by its address. `task` completes "Viewers cannot …". */
export function MembersOnly({ task, children }: { task: string; children: ReactNode }): ReactNode {
  if (useViewer().mayWork) return children;
  return (
    <Panel>
      <EmptyState title={`Viewers cannot ${task}`}>Ask an owner to make you a member.</EmptyState>
    </Panel>
  );
}
