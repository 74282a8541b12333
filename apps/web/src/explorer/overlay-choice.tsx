import type { ReactNode } from 'react';
import { useModelTitle } from '@/models/model-titles';
import { formatDays, formatMoment } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { pushUrlValues } from '@/ui/url-state';
import { Choice } from './choice';
import type { OverlayRun, Overlays } from './overlay-queries';
import { NO_VIEW } from './use-view';

export function describeRun({ model, horizon, seed }: OverlayRun, titleOf: (model: string) => string): string {
  return `${titleOf(model)}, k = ${horizon}, seed ${seed}`;
}

interface Option {
  readonly id: string;
  readonly title: string;
  readonly coversDay: boolean;
  /** Where choosing it leads, if it does not cover this day. */
  readonly otherDay: string | null;
}

interface OverlayProps {
  name: 'run' | 'scan';
  label: string;
  chosenId: string;
  options?: Option[];
  date: string;
  dates: readonly string[];
}

function OverlaySelect({ name, label, chosenId, options, date, dates }: OverlayProps): ReactNode {
  const distinct = [...new Map(options?.map((option) => [option.id, option])).values()];
  function choose(id: string): void {
    const { coversDay = true, otherDay } = distinct.find((option) => option.id === id) ?? {};
    const leaves = !coversDay && otherDay && dates.includes(otherDay);
    pushUrlValues({ [name]: id || null, ...(leaves ? { ...NO_VIEW, date: otherDay } : { date }) });
  }
  return (
    <Choice label={label} value={chosenId} onChange={choose}>
      <option value="">{options?.length === 0 ? `No ${name} yet` : 'None'}</option>
      {chosenId && !distinct.some(({ id }) => id === chosenId) && <option value={chosenId}>…</option>}
      {[true, false].map((covers) => {
        const some = distinct.filter(({ coversDay }) => coversDay === covers);
        return (
          some.length > 0 && (
            <optgroup key={String(covers)} label={covers ? 'On this day' : 'On other days'}>
              {some.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </optgroup>
          )
        );
      })}
    </Choice>
  );
}

interface Props extends Pick<OverlayProps, 'date' | 'dates'> {
  overlays: Overlays | undefined;
  runId: string;
  scanId: string;
}

export function OverlayChoice({ overlays, runId, scanId, ...days }: Props): ReactNode {
  const titleOf = useModelTitle();
  const runs = overlays && [...overlays.runs, ...overlays.chosenRun];
  const scans = overlays && [...overlays.scans, ...overlays.chosenScan];
  return (
    <>
      <OverlaySelect
        {...days}
        name="run"
        label="Predictions"
        chosenId={runId}
        options={runs?.map((run) => ({
          ...run,
          title: `${describeRun(run, titleOf)} · ${run.experimentName}`,
          otherDay: run.firstDay,
        }))}
      />
      <OverlaySelect
        {...days}
        name="scan"
        label="Alerts"
        chosenId={scanId}
        options={scans?.map((scan) => ({
          ...scan,
          title: `Scan of ${formatMoment(scan.createdAt)} · ${scan.experimentName}`,
          otherDay: scan.topDay,
        }))}
      />
    </>
  );
}

/** Why a chosen overlay shows nothing here, and where it would. */
export function OverlayNotices({ overlays, runId, scanId, date, dates }: Props & { overlays: Overlays }): ReactNode {
  const [run, scan] = [overlays.chosenRun.at(0), overlays.chosenScan.at(0)];
  const goTo = (day: string | null): ReactNode =>
    day &&
    day !== date &&
    dates.includes(day) && <button onClick={() => pushUrlValues({ ...NO_VIEW, date: day })}>Go to {day}</button>;
  return (
    <>
      {runId && !run && (
        <Notice tone="warning">This stock has no such finished price run. It may have been deleted.</Notice>
      )}
      {run && !run.coversDay && (
        <Notice tone="neutral" action={goTo(run.firstDay)}>
          This run has predictions only for its test days: {formatDays(run.firstDay, run.lastDay)}.
        </Notice>
      )}
      {run?.readOtherTicks && (
        <Notice tone="warning">
          This day has been replaced since the run was launched, so its predictions belong to other ticks. Launch it
          again to see them here.
        </Notice>
      )}
      {scanId && !scan && <Notice tone="warning">This stock is in no such scan.</Notice>}
      {scan && overlays.alerts.length === 0 && (
        <Notice tone="neutral" action={goTo(scan.topDay)}>
          {scan.coversDay ? 'This scan raised no alert on this day.' : 'This scan has not covered this day.'}
        </Notice>
      )}
      {scan?.precedesImport && overlays.alerts.length > 0 && (
        <Notice tone="warning">
          This day was imported again after the scan, so the alerts mark times at which the book may now differ. An
          alert’s own page keeps the ticks that raised it.
        </Notice>
      )}
    </>
  );
}
