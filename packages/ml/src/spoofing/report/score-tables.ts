import { column, textCell, type Cell, type TableContent } from '../../comparison/table.js';
import { capitalise, formatFixed, formatGain } from '../../comparison/wording.js';
import { detectorEntry } from '../detectors/registry.js';
import { RULE_TITLES, RULES } from '../types.js';
import { ALL_METRICS, contendersOf, metricCells, metricColumns, rulesOf, scoreCell } from './cells.js';
import type { Detection } from './detections.js';
import type { MeanScores, Outcome, Performance } from './outcome.js';
import { detailsOf, encoderTitle, MODE_TITLES, sweptFields, type Variant } from './variants.js';

export const NOT_IN_PAPER = { paperTable: null, horizon: null };
export const DETECTION_TABLE = {
  id: 'detection',
  title: 'Detection by detector, encoder and mode',
  paperTable: 1,
  horizon: null,
};
export const DETECTION_HEADINGS = ['Detector', 'Encoder', 'Mode'];
export const DEEP_LEVELS_NOTE = 'The level-1 positives are left out.';

const SCORES_NOTE =
  'Point-wise on test data. F4, precision and recall are at the threshold with the best F4 on validation data.';
const CURVE_RECALL_PERCENTS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

export function detectionNames({ detector, encoder, mode }: Pick<Variant, 'detector' | 'encoder' | 'mode'>): string[] {
  return [detectorEntry(detector).title, encoderTitle(encoder), encoder === 'none' ? '' : MODE_TITLES[mode]];
}

function likeTableOne(
  detections: readonly Detection[],
  scoresOf: (performance: Performance) => MeanScores | null,
): Pick<TableContent, 'labelColumns' | 'columns' | 'rows'> {
  const swept = sweptFields(detections.map(({ settings }) => settings));
  const details = (variant: Variant): string => capitalise(detailsOf(variant, [], swept).join(', '));
  const hasDetails = detections.some(({ settings }) => details(settings));
  const headings = [...DETECTION_HEADINGS, ...(hasDetails ? ['Settings'] : [])];
  const row = (names: string[], performance: Performance): Cell[] => [
    ...headings.map((_, index) => textCell(names[index] ?? '')),
    ...metricCells(scoresOf(performance), ALL_METRICS),
  ];
  return {
    labelColumns: headings.length,
    columns: [...headings.map((title) => column(title)), ...metricColumns(ALL_METRICS)],
    rows: [
      ...detections.map(({ settings, test }) => row([...detectionNames(settings), details(settings)], test.model)),
      ...rulesOf(detections).map(({ label, performance }) => row([label], performance)),
    ],
  };
}

function gainTable(detections: readonly Detection[]): TableContent {
  const titles = ['Model', ...RULES.map((rule) => RULE_TITLES[rule]), 'Gain', 'Oracle'];
  const cells = (outcome: Outcome | null): Cell[] => [
    scoreCell(outcome?.model.aucPr),
    ...RULES.map((rule) => scoreCell(outcome?.rules?.[rule].aucPr.value)),
    scoreCell(outcome?.gain, formatGain),
    scoreCell(outcome?.oracleAucPr),
  ];
  return {
    id: 'gains',
    title: 'AUC-PR and its gain over the better rule',
    ...NOT_IN_PAPER,
    labelColumns: 1,
    columns: [
      column('Variant'),
      ...["Paper's settings", 'Unseen settings'].flatMap((group) => titles.map((title) => column(title, group))),
    ],
    rows: detections.map(({ label, test, unseen }) => [textCell(label), ...cells(test), ...cells(unseen)]),
    note:
      "Unseen injector settings lie outside any that training saw. Where a gain's interval includes zero, the data do " +
      'not tell the model from the rule. The oracle is told how many injected events each window holds.',
  };
}

/** Null where nothing true was flagged, since precision and recall then do not say. */
function normalShareFlagged({ precision, recall, prevalence }: Performance): number | null {
  return precision > 0 ? (recall * prevalence * (1 / precision - 1)) / (1 - prevalence) : null;
}

function operatingTable(detections: readonly Detection[]): TableContent {
  const titles = [
    'Variant',
    'Prevalence',
    'Episodes',
    'Episode recall',
    'False alarms an hour',
    'Normal events flagged',
    'Look-alikes flagged',
  ];
  return {
    id: 'operating',
    title: 'Episodes found and false alarms',
    ...NOT_IN_PAPER,
    labelColumns: 1,
    columns: titles.map((title) => column(title)),
    rows: contendersOf(detections).map(({ label, performance, episodes }) => [
      textCell(label),
      scoreCell(performance.prevalence, (share) => formatFixed(share, 4)),
      scoreCell(episodes, (amount) => formatFixed(amount, 0)),
      scoreCell(performance.episodeRecall),
      scoreCell(performance.falseAlarmsPerHour, (rate) => formatFixed(rate, 1)),
      scoreCell(normalShareFlagged(performance)),
      scoreCell(performance.lookAlikesFlagged),
    ]),
    note: "Means for one run on test data, at validation's threshold. Adjacent flagged events count as one alarm, however many they are.",
  };
}

function curveTable(detections: readonly Detection[]): TableContent {
  return {
    id: 'precision-recall',
    title: 'Precision-recall curves',
    ...NOT_IN_PAPER,
    labelColumns: 1,
    columns: [
      column('Variant'),
      ...CURVE_RECALL_PERCENTS.map((percent) => column((percent / 100).toFixed(1), 'Precision at recall')),
    ],
    rows: contendersOf(detections).map(({ label, performance: { precisionByRecall: curve } }) => [
      textCell(label),
      ...CURVE_RECALL_PERCENTS.map((percent) => scoreCell(curve?.[Math.ceil((percent * curve.length) / 100) - 1])),
    ]),
    note: 'The mean precision on test data where recall first reaches each value.',
  };
}

/** The tables that every experiment has, from its variants' figures on all the stocks. */
export function scoreTables(detections: readonly Detection[], deepLevelsName: string): TableContent[] {
  return [
    { ...DETECTION_TABLE, ...likeTableOne(detections, (all) => all), note: SCORES_NOTE },
    {
      id: 'detection-deep',
      title: `Detection on ${deepLevelsName}`,
      ...NOT_IN_PAPER,
      ...likeTableOne(detections, ({ deepLevels }) => deepLevels),
      note: `${DEEP_LEVELS_NOTE} ${SCORES_NOTE}`,
    },
    gainTable(detections),
    operatingTable(detections),
    curveTable(detections),
  ];
}
