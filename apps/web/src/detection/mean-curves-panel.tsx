import type { ReactNode } from 'react';
import { Panel } from '@/ui/panel';
import { useUrlChoice } from '@/ui/url-state';
import { modeColour } from './method-name';
import { PrecisionRecall, type Curve, type RivalCurves } from './precision-recall';
import type { DetectionReport, MeanCurves } from './report-query';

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

/** One variant at a time, starting from the best on validation data. */
export function MeanCurvesPanel({ curves }: Pick<DetectionReport, 'curves'>): ReactNode {
  const ranked = curves.toSorted((a, b) => (b.validationAucPr ?? 0) - (a.validationAucPr ?? 0));
  const [label, setLabel] = useUrlChoice(
    'variant',
    ranked.map((each) => each.label),
  );
  const shown = curves.find((each) => each.label === label);
  if (!shown) return null;
  return (
    <Panel
      title="Precision and recall"
      controls={
        curves.length > 1 && (
          <select aria-label="Variant" value={label} onChange={({ target }) => setLabel(target.value)}>
            {curves.map((each) => (
              <option key={each.label}>{each.label}</option>
            ))}
          </select>
        )
      }
    >
      <PrecisionRecall
        test={toRivals(shown.test)}
        unseen={toRivals(shown.unseen)}
        colour={modeColour(String(shown.settings.mode))}
      />
    </Panel>
  );
}
