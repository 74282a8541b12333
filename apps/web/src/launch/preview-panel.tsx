import type { ReactNode } from 'react';
import { Caveats } from '@/ui/badge';
import { Fact, Facts } from '@/ui/facts';
import { formatCount, formatRoughSeconds } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { ClassBalance } from './class-balance';
import { FeedsTable } from './feeds-table';
import styles from './preview.module.css';
import type { LivePreview, Preview } from './use-preview';

export function PreviewPanel({ preview, stale, simulated }: LivePreview & { simulated: boolean }): ReactNode {
  if (!preview && !stale) return null;
  return (
    <Panel title="Before you launch" controls={<Caveats simulated={simulated} />}>
      <div className={styles.preview} aria-busy={stale}>
        {preview ? <Outlook preview={preview} simulated={simulated} /> : <small>Checking…</small>}
      </div>
    </Panel>
  );
}

function timeBasis({ estimatedSeconds, estimateIsMeasured }: Preview): string {
  if (estimatedSeconds === null) return 'until runs like these have finished here';
  return estimateIsMeasured ? 'from earlier runs here' : 'from typical speeds, not this machine’s';
}

function Outlook({ preview, simulated }: { preview: Preview; simulated: boolean }): ReactNode {
  const { stocks, runs, trainings, estimatedSeconds, classBalance, feeds } = preview;
  const sampled = new Set(classBalance.map(({ stock }) => stock)).size;
  return (
    <>
      <Facts>
        <Fact name="Stocks">{formatCount(stocks.length)}</Fact>
        <Fact name="Runs">{formatCount(runs)}</Fact>
        <Fact name="Trainings" detail="shared by detectors">
          {trainings < runs && formatCount(trainings)}
        </Fact>
        <Fact name="Estimated time" detail={timeBasis(preview)}>
          {estimatedSeconds === null ? 'Not known' : formatRoughSeconds(estimatedSeconds)}
        </Fact>
      </Facts>
      {preview.notes.map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {sampled > 0 && (
        <>
          <ClassBalance balances={classBalance} simulated={simulated} />
          <Note>
            {sampled < stocks.length && `These are ${sampled} of the stocks. `}A class with few labels is hard to learn:
            a longer horizon has fewer that are flat. The time is for an idle server, with no run stopping early.
          </Note>
        </>
      )}
      {classBalance.some(({ stock }) => stock.startsWith('FI2010-')) && (
        <Note>
          Unless you give dates, FI-2010 stocks train and validate on days 1 to 7 and test on days 8 to 10. A tick is
          ten events, and its time of day is made up. Choose the shipped label for the benchmark’s own.
        </Note>
      )}
      {feeds.length > 0 && <FeedsTable feeds={feeds} simulated={simulated} />}
    </>
  );
}
