import { memo, type ReactNode } from 'react';
import type { Scope } from '@/experiments/scope';
import { AnswerPanel } from '@/report/answer-panel';
import { useReport, type ReportSource } from '@/report/use-report';
import { groupName } from '@/scores/groupings';
import { Badge, Caveats } from '@/ui/badge';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { DetectionFigure } from './detection-figure';
import { DetectionTable } from './detection-table';
import { FigurePanel } from './figure-panel';
import { DetectionAnswerQuery } from './report-query';
import { RULES_NOTE } from './rules';
import { VariantPanel } from './variant-panel';

const VARIANTS_PER_PAGE = 8;

function Panels({ source, scope }: { source: ReportSource; scope: Scope }): ReactNode {
  const { by, group, symbols: stocks } = scope;
  const live = useReport(DetectionAnswerQuery, { id: source.experiment.id, by, group, stocks }, source);
  const { report, asked } = live;
  // The one that the sentence is about comes first.
  const all = report?.detections.toSorted((a, b) => Number(b.chosen) - Number(a.chosen)) ?? [];
  const [page, pager] = usePage('variants', all, VARIANTS_PER_PAGE);
  const first = all.at(0);
  const place = first && (first.stocks.length === 1 ? first.stocks[0] : groupName(first, asked.by));
  return (
    <>
      <AnswerPanel source={source} live={live}>
        {place && (
          <DetectionFigure
            label={`AUC-PR of each variant, ${place}`}
            subject={place}
            detections={page}
            nameOf={({ label }) => label}
          />
        )}
        {pager}
      </AnswerPanel>
      {report && first && (
        <>
          <Panel title="Detection">
            <DetectionTable
              label="AUC-PR"
              detections={page}
              all={all}
              nameColumn={{
                title: 'Variant',
                kind: 'wraps',
                exported: ({ label, chosen, cutShort }) => ({
                  Variant: label,
                  'Best on validation': chosen,
                  'Cut short': cutShort,
                }),
                cell: ({ label, chosen, cutShort }) => (
                  <>
                    {label} {chosen && all.length > 1 && <Badge tone="accent">Best on validation</Badge>}{' '}
                    <Caveats cutShort={cutShort} />
                  </>
                ),
              }}
            />
            <Note>
              AUC-PR, as means over seeds and then stocks, with 95% intervals where there is enough data. Test episodes
              have the paper’s injector settings, and the others settings that training never saw. Gain is over the
              better rule. {RULES_NOTE}
              {!first.test.rules && ' The rules, intervals and unseen settings are measured only on the whole pool.'}
            </Note>
          </Panel>
          <VariantPanel source={source} scope={scope} labels={all.map(({ label }) => label)} />
          {asked.by === 'all' &&
            report.figures.map((table) => <FigurePanel key={table.id} table={table} simulated={report.simulated} />)}
        </>
      )}
    </>
  );
}

/** A spoofing experiment's answer, and its scores by variant, sector and stock. */
export const DetectionPanels = memo(Panels);
