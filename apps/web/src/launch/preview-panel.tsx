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
import type { LivePreview } from './use-preview';

export function PreviewPanel({ preview, refusal, stale, simulated }: LivePreview & { simulated: boolean }): ReactNode {
  if (!preview && !refusal && !stale) return null;
  return (
    <Panel title="Before you launch" controls={<Caveats simulated={simulated} />}>
      <div className={styles.preview} aria-busy={stale}>
        {refusal && (
          <Notice tone="danger" title="This cannot be launched">
            {refusal}
          </Notice>
        )}
        {!preview && !refusal && <small>Checking…</small>}
        {preview && (
          <>
            <Facts>
              <Fact name="Stocks">{formatCount(preview.stocks.length)}</Fact>
              <Fact name="Runs">{formatCount(preview.runs)}</Fact>
              <Fact name="Trainings" detail="shared by detectors">
                {preview.trainings < preview.runs && formatCount(preview.trainings)}
              </Fact>
              <Fact
                name="Estimated time"
                detail={
                  preview.estimateIsMeasured ? 'from earlier runs here' : 'from typical speeds, not this machine’s'
                }
              >
                {preview.estimatedSeconds !== null && formatRoughSeconds(preview.estimatedSeconds)}
              </Fact>
            </Facts>
            {preview.classBalance.length > 0 && <ClassBalance balances={preview.classBalance} />}
            {preview.classBalance.some(({ stock }) => stock.startsWith('FI2010-')) && (
              <Note>
                Unless you give dates, FI-2010 stocks train and validate on days 1 to 7 and test on days 8 to 10. A tick
                is ten events, and its time of day is made up. Choose the shipped label for the benchmark’s own.
              </Note>
            )}
            {preview.feeds.length > 0 && <FeedsTable feeds={preview.feeds} />}
          </>
        )}
      </div>
    </Panel>
  );
}
