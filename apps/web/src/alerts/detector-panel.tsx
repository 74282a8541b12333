import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { Caveats } from '@/ui/badge';
import { Fact, Facts } from '@/ui/facts';
import { countOf, formatScore } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { nameStocks, type Detector } from './scan-fields';

export function describeNeeds({ feed, levels }: Detector): string {
  return `${feed === 'events' ? 'Order events' : 'Snapshots'}, ${countOf(levels, 'level')}`;
}

export function DetectorPanel({ detector }: { detector: Detector }): ReactNode {
  return (
    <Panel title="Detector">
      <Facts>
        <Fact name="Run" detail={detector.experimentName}>
          <Link href={routes.run(detector.runId)}>{detector.title}</Link>
        </Fact>
        <Fact name="Trained on">
          {nameStocks(detector.trainedOn)} <Caveats simulated={detector.simulated} />
        </Fact>
        <Fact name="Reads">{describeNeeds(detector)}</Fact>
        <Fact name="AUC-PR" detail="On injected test episodes">
          {formatScore(detector.aucPr)}
        </Fact>
      </Facts>
      {detector.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </Panel>
  );
}
