import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { Badge, type Tone } from '@/ui/badge';
import { formatClock, formatSeconds } from '@/ui/format';
import { useUrlChoice, useUrlText } from '@/ui/url-state';

export const A_LEAD = 'An alert is a lead, not a finding: it says that the book looked unusual, and nothing of intent.';

export const AlertFields = graphql(`
  fragment AlertFields on Alert {
    id
    rank
    stock
    zone
    simulated
    date
    start
    seconds
    events
    score
    threshold
    onTrainingDay
    onThresholdDay
    verdict
  }
`);

export type Alert = ResultOf<typeof AlertFields>;
type Standing = Alert['verdict'];

export const STANDINGS: Record<Standing, { title: string; tone: Tone }> = {
  unreviewed: { title: 'Unreviewed', tone: 'accent' },
  confirmed: { title: 'Confirmed', tone: 'danger' },
  dismissed: { title: 'Dismissed', tone: 'neutral' },
};

export const VERDICT_CHOICES = ['all', 'unreviewed', 'confirmed', 'dismissed'] as const;

export type AlertFilter = { stock?: string; verdict?: Standing };

/** It travels in the address from a scan to its alerts, so that Next and Previous keep to it. */
export function useAlertFilter(): AlertFilter {
  const [verdict] = useUrlChoice('verdict', VERDICT_CHOICES);
  return { stock: useUrlText('stock') || undefined, verdict: verdict === 'all' ? undefined : verdict };
}

export function VerdictBadge({ verdict }: { verdict: Standing }): ReactNode {
  return <Badge tone={STANDINGS[verdict].tone}>{STANDINGS[verdict].title}</Badge>;
}

export function DayMarks({ alert }: { alert: Alert }): ReactNode {
  return (
    <>
      {alert.onTrainingDay && <Badge tone="warning">Training day</Badge>}{' '}
      {alert.onThresholdDay && <Badge tone="warning">Threshold day</Badge>}
    </>
  );
}

export function formatMilliClock(iso: string, zone: string): string {
  const [clock, fraction = ''] = formatClock(iso, zone).split('.');
  return `${clock}.${fraction.padEnd(3, '0').slice(0, 3)}`;
}

export function formatMilliseconds(ms: number): string {
  return ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : formatSeconds(ms / 1000);
}
