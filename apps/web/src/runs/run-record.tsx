import type { ReactNode } from 'react';
import { Fact, Facts } from '@/ui/facts';
import { countOf, formatBits, formatCount, formatGain, formatMoment, formatScore, formatSeconds } from '@/ui/format';
import { Panel } from '@/ui/panel';
import type { Run } from './run-query';

const STOP_REASONS: Record<string, string> = {
  schedule: 'End of schedule',
  'early-stop': 'Early stop',
  'max-seconds': 'Time limit',
};

export function RunRecord({ run }: { run: Run }): ReactNode {
  if (!run.startedAt) return null;
  return (
    <Panel title="Record">
      <Facts>
        <Fact name="Backend">{run.backend}</Fact>
        <Fact name="Speed" detail="labelled ticks a second">
          {run.labelledTicksPerSecond !== null && formatCount(run.labelledTicksPerSecond)}
        </Fact>
        <Fact name="Training time" detail="without validation">
          {run.trainSeconds !== null && formatSeconds(run.trainSeconds)}
        </Fact>
        <Fact name="Stopped by">{run.stopReason && (STOP_REASONS[run.stopReason] ?? run.stopReason)}</Fact>
        <Fact name="Resumed" detail="from a checkpoint">
          {Boolean(run.resumes) && countOf(run.resumes!, 'time')}
        </Fact>
        <Fact name="Weights kept">
          {run.bestStep !== null && run.step > 0 && `Step ${formatCount(run.bestStep)} of ${formatCount(run.step)}`}
        </Fact>
        <Fact name="Validation F1">{run.validation && formatScore(run.validation.f1)}</Fact>
        <Fact name="Validation AUC-PR">{run.detection && formatScore(run.detection.validation.aucPr)}</Fact>
        <Fact name="Threshold" detail="best F4 on validation">
          {run.detection?.threshold.toPrecision(4)}
        </Fact>
        <Fact name="Flat offset" detail="chosen on validation">
          {run.flatOffset !== null && (!run.external || run.validation) && formatGain(run.flatOffset)}
        </Fact>
        <Fact name="Test log loss" detail="bits a tick, before the offset">
          {run.test && (run.logLossBits === null ? 'Not recorded' : formatBits(run.logLossBits))}
        </Fact>
        <Fact name="Parameters">{run.parameters !== null && formatCount(run.parameters)}</Fact>
        <Fact name="Started">{formatMoment(run.startedAt)}</Fact>
        <Fact name="Ended">{run.finishedAt && formatMoment(run.finishedAt)}</Fact>
        <Fact name="Version">{run.version}</Fact>
        <Fact name="Device" wide>
          {run.device}
        </Fact>
        <Fact name="Data fingerprint" wide>
          {run.dataFingerprint && <code>{run.dataFingerprint}</code>}
        </Fact>
      </Facts>
    </Panel>
  );
}
