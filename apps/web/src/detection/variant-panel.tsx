import type { ReactNode } from 'react';
import { scopeValues, type Scope } from '@/experiments/scope';
import { groupHeading } from '@/report/comparison-tables';
import { GroupLink, useGrouping } from '@/report/grouping-choice';
import { ReportFailure } from '@/report/report-notes';
import { useReport, type ReportSource } from '@/report/use-report';
import { groupName, sortGroups } from '@/scores/groupings';
import { Caveats } from '@/ui/badge';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Select } from '@/ui/select';
import { pushUrlValues, useUrlChoice } from '@/ui/url-state';
import { DetectionFigure } from './detection-figure';
import { DetectionTable } from './detection-table';
import { modeColour } from './method-name';
import { PrecisionRecall, type Curve, type RivalCurves } from './precision-recall';
import { VariantQuery, type MeanCurves } from './report-query';

const GROUPS_PER_PAGE = 15;

function toCurve({ aucPr, prevalence, precisionByRecall }: MeanCurves['model']): Curve {
  return { aucPr: aucPr.value ?? NaN, prevalence, precisionByRecall: precisionByRecall ?? [] };
}

function toRivals(outcome: MeanCurves | null): RivalCurves | null {
  if (!outcome?.rules) return null;
  const { model, rules } = outcome;
  return {
    model: toCurve(model),
    rules: { shortGaps: toCurve(rules.shortGaps), quickCancels: toCurve(rules.quickCancels) },
  };
}

interface Props {
  source: ReportSource;
  scope: Scope;
  /** The first is shown until another is chosen. */
  labels: readonly string[];
}

/** One variant at a time: by sector or stock, and its precision by recall. */
export function VariantPanel({ source, scope, labels }: Props): ReactNode {
  const [label, setLabel] = useUrlChoice('variant', labels);
  const [wanted, groupingControl] = useGrouping(scope);
  const variables = { id: source.experiment.id, label, by: wanted, scopeBy: scope.by, stocks: scope.symbols };
  const { report, asked, error, refetch } = useReport(VariantQuery, variables, source);
  const all = sortGroups(report?.detections ?? []);
  const [page, pager] = usePage('groups', all, GROUPS_PER_PAGE);
  const { by } = asked;
  const curves = report?.curves.at(0);
  const variantControl = <Select label="Variant" choices={labels} value={label} onChange={setLabel} />;
  return (
    <>
      <ReportFailure error={error} refetch={refetch} />
      {all.length > 0 && (scope.stocks.length > 1 || scope.by === 'sector') && (
        <Panel
          title="Comparison"
          controls={
            <>
              {variantControl}
              {groupingControl}
            </>
          }
        >
          {all.length > 1 && (
            <DetectionFigure
              label={`AUC-PR by ${by}`}
              subject={asked.label}
              detections={page}
              nameOf={(each) => groupName(each, by)}
              onOpen={({ group }) => pushUrlValues(scopeValues(by, group))}
            />
          )}
          {pager}
          <DetectionTable
            label={`AUC-PR by ${by === 'all' ? 'group' : by}`}
            detections={page}
            all={all}
            nameColumn={{
              title: groupHeading(by),
              kind: 'wraps',
              exported: (each) => ({
                [groupHeading(by)]: groupName(each, by),
                Variant: each.label,
                'Cut short': each.cutShort,
              }),
              cell: (each) => (
                <>
                  <GroupLink group={each.group} by={by} scope={scope} /> <Caveats {...each} />
                </>
              ),
            }}
          />
          {!all[0].test.rules && (
            <Note>The rules, intervals and unseen settings are measured only on the whole pool.</Note>
          )}
        </Panel>
      )}
      {curves?.test.rules && (
        <Panel title="Precision and recall" controls={variantControl}>
          <PrecisionRecall
            test={toRivals(curves.test)}
            unseen={toRivals(curves.unseen)}
            colour={modeColour(String(curves.settings.mode))}
            simulated={curves.simulated}
          />
        </Panel>
      )}
    </>
  );
}
