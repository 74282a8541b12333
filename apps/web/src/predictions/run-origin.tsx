import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import type { Run } from '@/runs/run-query';
import { useViewer } from '@/session/viewer';
import { countOf } from '@/ui/format';
import { Notice } from '@/ui/notice';

/** Says where the model of a run that trained nothing came from. */
export function RunOrigin({ run: { external, application } }: { run: Run }): ReactNode {
  const isGuest = useViewer().role === 'guest';
  if (external) {
    return (
      <Notice tone="warning" title="External model">
        These predictions were uploaded. Nothing shows whether they were made without test labels or later ticks.
      </Notice>
    );
  }
  if (!application) return null;
  const { runId, trainedOn, days, leftOutDays } = application;
  return (
    <Notice tone="neutral" action={!isGuest && <Link href={routes.run(runId)}>Open the run that trained it</Link>}>
      A model that was trained on {trainedOn}, applied to {countOf(days.length, 'day')} from {days[0]} to {days.at(-1)}.{' '}
      {leftOutDays.length > 0 &&
        `This leaves out ${countOf(leftOutDays.length, 'day')} on which it trained or validated.`}
    </Notice>
  );
}
