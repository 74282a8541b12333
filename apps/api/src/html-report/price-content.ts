import { bitsGainTitle, pairTitle, titleOf, type Grouping } from '@lobscope/ml/comparison/contrasts';
import { isBaseline } from '@lobscope/ml/comparison/results';
import { summarise } from '@lobscope/ml/comparison/summary';
import { formatBitsGain, formatGain, formatScore } from '@lobscope/ml/comparison/wording';
import type { PriceRunSettings } from '@lobscope/ml/price/settings';
import type { StudyReport } from '../reports/built-report.js';
import { curveContent } from '../transparency/curve-plots.js';
import { priceMethods, priceModelTable } from './price-methods.js';
import { GROUP_TITLES, groupLabel, type DescribeStudy, type Plot } from './study-content.js';

const F1_AXIS = { axisTitle: 'Macro F1', referenceTitle: 'Momentum rule', format: formatScore };

function answerPlots({ scores = [], contrasts = [] }: StudyReport): Plot[] {
  const overall = scores.filter(({ by }) => by === 'all');
  const headingOf = ({ horizon, stocks }: { horizon: number; stocks: string[] }): string =>
    `k = ${horizon}, ${stocks.length === 1 ? stocks[0] : `mean of ${stocks.length} stocks`}`;
  const momentumAt = (horizon: number): number | null | undefined =>
    overall.find((each) => each.horizon === horizon && each.predictor === 'momentum')?.f1.value;
  return [
    {
      ...F1_AXIS,
      title: 'Test scores of the models, and of the rules that learn nothing',
      rowTitle: 'Predictor',
      rows: overall.map((each) => ({
        label: titleOf(each.predictor),
        heading: headingOf(each),
        marks: [{ series: titleOf(each.predictor), estimate: each.f1 }],
        reference: momentumAt(each.horizon),
      })),
    },
    {
      title: 'Differences on the same test samples',
      rowTitle: 'Comparison',
      axisTitle: 'Difference in macro F1',
      referenceTitle: 'No difference',
      format: formatGain,
      note: contrasts.some(({ by, difference }) => by === 'all' && difference.f1.low !== null)
        ? 'These intervals are paired, so judge a lead by them, and not by whether two above overlap.'
        : undefined,
      rows: contrasts
        .filter(({ by }) => by === 'all')
        .map((each) => ({
          label: pairTitle(each),
          heading: headingOf(each),
          marks: [{ series: titleOf(each.model), estimate: each.difference.f1 }],
          reference: 0,
        })),
    },
    {
      title: 'Information gained on the same test samples',
      rowTitle: 'Comparison',
      axisTitle: 'Fall in log loss, in bits a tick',
      referenceTitle: 'No gain',
      format: formatBitsGain,
      rows: contrasts
        .filter(({ by, bitsGained }) => by === 'all' && bitsGained)
        .map((each) => ({
          label: bitsGainTitle(each),
          heading: headingOf(each),
          marks: [{ series: titleOf(each.model), estimate: each.bitsGained! }],
          reference: 0,
        })),
    },
  ];
}

/** One for each horizon, with the most telling comparison beside each group. */
function groupPlots({ scores = [], contrasts = [] }: StudyReport, by: Exclude<Grouping, 'all'>): Plot[] {
  const horizons = Map.groupBy(
    scores.filter((each) => each.by === by),
    ({ horizon }) => horizon,
  );
  return [...horizons].map(([horizon, ofHorizon]) => {
    const paired = contrasts.filter((each) => each.by === by && each.horizon === horizon);
    const pairsByGroup = Map.groupBy(paired, ({ group }) => group);
    return {
      ...F1_AXIS,
      title: `Test scores by ${by}, k = ${horizon}`,
      rowTitle: GROUP_TITLES[by],
      aside: { title: pairTitle(paired[0]), format: formatGain },
      rows: [...Map.groupBy(ofHorizon, ({ group }) => group)].map(([group, some]) => ({
        label: groupLabel(some[0]),
        marks: some
          .filter(({ predictor }) => !isBaseline(predictor))
          .map(({ predictor, f1 }) => ({ series: titleOf(predictor), estimate: f1 })),
        reference: some.find(({ predictor }) => predictor === 'momentum')?.f1.value,
        aside: pairsByGroup.get(group)?.[0].difference.f1,
      })),
    };
  });
}

export const describePrice: DescribeStudy = (dossier) => {
  const { report } = dossier;
  const { scores = [], contrasts = [] } = report;
  const horizons = [...new Set(scores.map(({ horizon }) => horizon))];
  const settings = dossier.settings as PriceRunSettings[];
  const predictors = [...scores.map(({ predictor }) => predictor), ...settings.map(({ model }) => model)];
  return {
    title: 'Price study',
    paper:
      '“Analyzing the Importance of Broker Identities in the Limit Order Book Through Deep Learning” (doi:10.1089/big.2020.0053)',
    series: [...new Set(predictors)].filter((name) => !isBaseline(name)).map(titleOf),
    sentences: horizons.flatMap((horizon) => summarise({ ...report, scores, contrasts }, { horizon }) ?? []),
    answer: answerPlots(report),
    bySector: groupPlots(report, 'sector'),
    byStock: groupPlots(report, 'stock'),
    curveAxes: {
      x: 'Epoch',
      y: 'Validation F1',
      note: 'A line for each model and seed, in the trial that validation chose.',
    },
    methods: priceMethods(settings, dossier),
    variants: priceModelTable(settings),
    ...curveContent(report),
  };
};
