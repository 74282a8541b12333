import type { Grouping } from '@lobscope/ml/comparison/contrasts';
import { formatBits, formatBitsGain, formatGain, formatScore } from '@lobscope/ml/comparison/wording';
import type { Curve } from '@lobscope/ml/price/transparency/curves';
import { gainTitle, summariseCurves } from '@lobscope/ml/price/transparency/summary';
import { curveTitle } from '@lobscope/ml/price/transparency/tables';
import type { Plot, StudyContent } from '../html-report/study-content.js';
import type { StudyReport } from '../reports/built-report.js';

const MEASURES = [
  { measure: 'bits', unit: 'bits a tick', formats: [formatBits, formatBitsGain] },
  { measure: 'f1', unit: 'macro F1', formats: [formatScore, formatGain] },
] as const;

const headingOf = (curve: Curve): string => `k = ${curve.horizon}, ${curveTitle(curve)}`;

function levelPlots(curves: readonly Curve[]): Plot[] {
  return MEASURES.map(({ measure, unit, formats: [format] }) => ({
    title: `What each degree of disclosure gives away, in ${unit}`,
    rowTitle: 'Step',
    format,
    axisTitle: measure === 'f1' ? 'Macro F1' : 'Bits a tick',
    referenceTitle: measure === 'f1' ? 'Momentum rule' : 'Class shares alone',
    rows: curves.flatMap((curve) =>
      curve.steps.map((step) => ({
        label: step.model,
        heading: headingOf(curve),
        marks: [{ series: step.model, estimate: step[measure] }],
        reference: measure === 'f1' ? curve.momentumF1.value : 0,
      })),
    ),
  }));
}

function gainPlots(curves: readonly Curve[], place = ''): Plot[] {
  return MEASURES.map(({ measure, unit, formats: [, format] }) => ({
    title: `What each step adds${place}, in ${unit}`,
    rowTitle: 'Step',
    format,
    axisTitle: `Paired gain in ${unit}`,
    referenceTitle: 'No gain',
    rows: curves.flatMap((curve) =>
      curve.gains.map((gain) => ({
        label: gainTitle(gain),
        heading: headingOf(curve),
        reference: 0,
        marks: [{ series: gain.model, estimate: gain[measure] }],
      })),
    ),
  }));
}

/** What the HTML report of a transparency curve has in place of the usual answer. */
export function curveContent({ curves, ...report }: StudyReport): Partial<StudyContent> {
  if (!curves) return {};
  const of = (by: Grouping): Curve[] => curves.filter((curve) => curve.by === by);
  const breakdown = (by: Grouping): Plot[] => (of(by).length > of('all').length ? gainPlots(of(by), `, by ${by}`) : []);
  return {
    sentences: of('all').map((curve) => summariseCurves({ ...report, curves: [curve] })!),
    answer: [...levelPlots(of('all')), ...gainPlots(of('all'))],
    bySector: breakdown('sector'),
    byStock: breakdown('stock'),
  };
}
