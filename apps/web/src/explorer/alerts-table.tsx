import Link from 'next/link';
import type { ReactNode } from 'react';
import { STANDINGS } from '@/alerts/alert-fields';
import { routes } from '@/routes';
import { formatCount, formatScore } from '@/ui/format';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table } from '@/ui/table';
import type { AlertSpan } from './overlay-queries';
import { around, spanOf, wholeDay } from './range';
import type { Scene } from './scene';

const ALERTS_PER_PAGE = 10;
/** An alert is shown with about this many ticks around it, or more if it is long. */
const NEARBY_TICKS = 100;

export function AlertsTable({ scene, alerts }: { scene: Scene; alerts: readonly AlertSpan[] }): ReactNode {
  const { stock, day, clock, moves } = scene;
  const [shown, pager] = usePage('alerts', alerts, ALERTS_PER_PAGE);
  function show({ firstNs, lastNs }: AlertSpan): void {
    const nearbyNs = (NEARBY_TICKS * spanOf(wholeDay('clock', day))) / day.ticks;
    moves.show(around((firstNs + lastNs) / 2, Math.max(3 * (lastNs - firstNs), nearbyNs)), 'clock');
    document.querySelector('figure')?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <Panel title="Alerts on this day">
      <Table
        label="Alerts on this day"
        items={shown}
        allItems={() => Promise.resolve(alerts)}
        keyOf={({ id }) => id}
        simulated={stock.simulated}
        columns={[
          {
            title: 'Start',
            cell: ({ id, firstNs }) => <Link href={routes.alert(id)}>{clock(firstNs)}</Link>,
            exported: ({ id, firstNs }) => ({ alert: id, stock: day.stock, date: day.date, clock: clock(firstNs) }),
          },
          {
            title: 'Events',
            kind: 'number',
            cell: ({ events }) => formatCount(events),
            exported: ({ events }) => events,
          },
          { title: 'Score', kind: 'number', cell: ({ score }) => formatScore(score), exported: ({ score }) => score },
          { title: 'Verdict', cell: ({ verdict }) => STANDINGS[verdict].title },
          {
            title: 'On the chart',
            exported: false,
            cell: (alert) => (
              <button
                className="quiet"
                aria-label={`Zoom to the alert at ${clock(alert.firstNs)}`}
                onClick={() => show(alert)}
              >
                Zoom
              </button>
            ),
          },
        ]}
      />
      {pager}
    </Panel>
  );
}
