import type { ReactNode } from 'react';
import { Figure, type LegendEntry } from '@/charts/figure';
import { useModelLook } from '@/models/model-look';
import { useModelTitle } from '@/models/model-titles';
import { IntervalPlot } from '@/plots/interval-plot';
import { intervalCaption, type Pane, type Threshold } from '@/plots/panes';
import { groupName, type Grouping } from '@/scores/groupings';
import { BASELINES, metricNoun, type ComparedScore, type Metric } from '@/scores/scores';
import { formatBitsGain } from '@/ui/format';
import { useBitsGainTitle, useContrastTitle } from './contrast-titles';
import { groupScores, type Figures, type GroupScores } from './group-scores';

const BASELINE_KEYS: LegendEntry[] = BASELINES.map(({ title, line, colour }) => ({
  title: `${title} rule`,
  shape: line,
  colour,
}));

const CUT_SHORT = '† Cut short by the time limit';

function thresholdsOf({ baselines }: ComparedScore, metric: Metric): Threshold[] {
  return BASELINES.map(({ name, line, colour }) => ({ value: baselines[name][metric].value, line, colour }));
}

function captionOf(panes: readonly Pane[], groups: readonly GroupScores[]): string {
  const isCutShort = groups.some(({ models }) => models.some(({ cutShort }) => cutShort));
  return [`k = ${groups[0].horizon}`, intervalCaption(panes), isCutShort && CUT_SHORT].filter(Boolean).join('. ');
}

function placeOf(group: GroupScores, by: Grouping): string {
  return group.stocks.length === 1 ? group.stocks[0] : groupName(group, by);
}

/** One group's scores, and beside them the paired differences, which the scores' own intervals cannot show. */
export function AnswerFigure({ figures, by, metric }: { figures: Figures; by: Grouping; metric: Metric }): ReactNode {
  const [titleOf, lookOf, contrastTitle] = [useModelTitle(), useModelLook(), useContrastTitle()];
  const group = groupScores(figures).at(0);
  if (!group) return null;
  const { models, contrasts } = group;
  const thresholds = thresholdsOf(models[0], metric);
  const measure = `macro ${metricNoun(metric)}`;
  const panes: Pane[] = [
    {
      axis: `Test ${measure}`,
      rows: [
        ...models.map(({ model, test, cutShort }) => ({
          label: titleOf(model) + (cutShort ? ' †' : ''),
          lanes: [{ estimate: test[metric], ...lookOf(model), thresholds }],
        })),
        ...BASELINES.map(({ name, title, shape, colour }) => ({
          label: `${title} rule`,
          lanes: [{ estimate: models[0].baselines[name][metric], shape, colour, thresholds }],
        })),
      ],
    },
    {
      axis: `Paired difference in ${measure}`,
      isDifference: true,
      rows: contrasts.map((contrast) => ({
        label: contrastTitle(contrast),
        lanes: [{ estimate: contrast.difference[metric], ...lookOf(contrast.model) }],
      })),
    },
  ];
  const place = placeOf(group, by);
  const label = `Macro ${metricNoun(metric)} of each model, ${place}`;
  return (
    <Figure label={label} caption={`${place}, ${captionOf(panes, [group])}`} simulated={group.simulated}>
      <IntervalPlot label={`${label}. The tables under Comparison have its figures.`} panes={panes} />
    </Figure>
  );
}

/** For one group, where two of its models have a log loss. */
export function BitsFigure({ figures, by }: { figures: Figures; by: Grouping }): ReactNode {
  const [lookOf, gainTitle] = [useModelLook(), useBitsGainTitle()];
  const group = groupScores(figures).at(0);
  const rows = (group?.contrasts ?? []).flatMap((contrast) =>
    contrast.bitsGained
      ? { label: gainTitle(contrast), lanes: [{ estimate: contrast.bitsGained, ...lookOf(contrast.model) }] }
      : [],
  );
  if (!group || rows.length === 0) return null;
  const panes: Pane[] = [
    { axis: 'Fall in test log loss, in bits a tick', isDifference: true, format: formatBitsGain, rows },
  ];
  const place = placeOf(group, by);
  const label = `Bits a tick gained, ${place}`;
  return (
    <Figure label={label} caption={`${place}, ${captionOf(panes, [group])}`} simulated={group.simulated}>
      <IntervalPlot label={`${label}. A table under Comparison has its figures.`} panes={panes} />
    </Figure>
  );
}

interface BreakdownProps {
  groups: readonly GroupScores[];
  by: Grouping;
  metric: Metric;
  /** The place of one among each group's contrasts. */
  contrast: number;
  onOpen: (group: string | null) => void;
}

/** A row for each sector or stock: its scores, and one difference. */
export function BreakdownFigure({ groups, by, metric, contrast, onOpen }: BreakdownProps): ReactNode {
  const [titleOf, lookOf, contrastTitle] = [useModelTitle(), useModelLook(), useContrastTitle()];
  const simulated = groups.some((group) => group.simulated);
  const isMixed = simulated && groups.some((group) => !group.simulated);
  const rowOf = (group: GroupScores): { label: string; onOpen: () => void } => ({
    label: [
      groupName(group, by),
      group.models.some(({ cutShort }) => cutShort) && '†',
      isMixed && group.simulated && '‡',
    ]
      .filter(Boolean)
      .join(' '),
    onOpen: () => onOpen(group.group),
  });
  const chosen = groups[0].contrasts[contrast];
  const panes: Pane[] = [
    {
      axis: `Test macro ${metricNoun(metric)}`,
      rows: groups.map((group) => ({
        ...rowOf(group),
        lanes: group.models.map((score) => ({
          estimate: score.test[metric],
          ...lookOf(score.model),
          thresholds: thresholdsOf(score, metric),
        })),
      })),
    },
    {
      axis: `${contrastTitle(chosen)}, in ${metricNoun(metric)}`,
      isDifference: true,
      rows: groups.map((group) => ({
        ...rowOf(group),
        lanes: [{ estimate: group.contrasts[contrast].difference[metric], ...lookOf(chosen.model) }],
      })),
    },
  ];
  const label = `Macro ${metricNoun(metric)} by ${by}`;
  return (
    <Figure
      label={label}
      caption={captionOf(panes, groups) + (isMixed ? '. ‡ Simulated' : '')}
      legend={[...groups[0].models.map(({ model }) => ({ title: titleOf(model), ...lookOf(model) })), ...BASELINE_KEYS]}
      simulated={simulated}
    >
      <IntervalPlot label={`${label}. The tables below have its figures.`} panes={panes} sharesRows />
    </Figure>
  );
}
