import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { IntervalPlot } from '@/plots/interval-plot';
import { intervalCaption, type Lane, type Pane } from '@/plots/panes';
import { modeColour } from './method-name';
import type { MeanDetection, Outcome } from './report-query';
import { RULES } from './rules';

export const CONTESTS = [
  { name: 'test', title: 'Test episodes', shape: 'dot' },
  { name: 'unseen', title: 'Unseen settings', shape: 'ring' },
] as const;

const LEGEND = [
  ...CONTESTS.map(({ title, shape }) => ({ title, shape, colour: 'var(--ink)' })),
  ...RULES.map(({ fullTitle, line, colour }) => ({ title: fullTitle, shape: line, colour })),
];

interface Props {
  label: string;
  /** What the rows share. */
  subject: string;
  detections: readonly MeanDetection[];
  nameOf: (detection: MeanDetection) => string;
  onOpen?: (detection: MeanDetection) => void;
}

/** AUC-PR beside the rules, and the paired gain over the better of them. */
export function DetectionFigure({ label, subject, detections, nameOf, onOpen }: Props): ReactNode {
  const simulated = detections.some((each) => each.simulated);
  const isMixed = simulated && detections.some((each) => !each.simulated);
  const rowsOf = (figureOf: (outcome: Outcome) => Pick<Lane, 'estimate' | 'thresholds'>): Pane['rows'] =>
    detections.map((each) => ({
      label: `${nameOf(each)}${each.cutShort ? ' †' : ''}${isMixed && each.simulated ? ' ‡' : ''}`,
      onOpen: onOpen && (() => onOpen(each)),
      lanes: CONTESTS.flatMap(({ name, shape }) =>
        each[name] ? { ...figureOf(each[name]), shape, colour: modeColour(String(each.settings.mode)) } : [],
      ),
    }));
  const panes: Pane[] = [
    {
      axis: 'AUC-PR',
      rows: rowsOf(({ model, rules }) => ({
        estimate: model.aucPr,
        thresholds: RULES.map(({ name, line, colour }) => ({ value: rules?.[name].aucPr.value ?? null, line, colour })),
      })),
    },
  ];
  // A stock or sector in a pool has only the model's test score.
  const hasRules = detections.every(({ test }) => test.gain);
  if (hasRules) {
    panes.push({
      axis: 'Gain over the better rule',
      isDifference: true,
      rows: rowsOf(({ gain }) => ({ estimate: gain! })),
    });
  }
  const caption = [
    subject,
    hasRules ? intervalCaption(panes) : 'Test episodes',
    detections.some(({ cutShort }) => cutShort) && '† Cut short by the time limit',
    isMixed && '‡ Simulated',
  ];
  return (
    <Figure
      label={label}
      caption={caption.filter(Boolean).join('. ')}
      legend={hasRules ? LEGEND : []}
      simulated={simulated}
    >
      <IntervalPlot label={`${label}. The tables below have its figures.`} panes={panes} sharesRows />
    </Figure>
  );
}
