import { formatGain, formatScore } from '@lobscope/ml/comparison/wording';
import type { Detection, Outcome } from '@lobscope/ml/spoofing/report/report';
import { levelsTitle } from '@lobscope/ml/spoofing/report/variants';
import type { SpoofingRunSettings } from '@lobscope/ml/spoofing/settings';
import { RULE_TITLES, RULES } from '@lobscope/ml/spoofing/types';
import { spoofingMethods, spoofingVariantTable } from './spoofing-methods.js';
import { GROUP_TITLES, groupLabel, type DescribeStudy, type Plot, type PlotRow } from './study-content.js';

const MOST_VARIANTS_IN_A_ROW = 4;
const CONTESTS = { test: 'Test episodes', unseen: 'Injector settings that training never saw' };
const AUC_PR_AXIS = { axisTitle: 'AUC-PR', referenceTitle: 'The better rule', format: formatScore };

const betterRule = ({ rules, betterRule }: Outcome): number | null | undefined => rules?.[betterRule!].aucPr.value;

/** Variants that inject at the same levels share their episodes, and so their rules' scores. */
function contestRows(
  overall: readonly Detection[],
  rowsOf: (entries: { label: string; outcome: Outcome }[]) => PlotRow[],
): PlotRow[] {
  const injections = Map.groupBy(overall, ({ settings }) => levelsTitle(settings).toLowerCase());
  return (['test', 'unseen'] as const).flatMap((contest) =>
    [...injections].flatMap(([levels, some]) => {
      const entries = some.flatMap(({ label, [contest]: outcome }) => (outcome ? { label, outcome } : []));
      const heading = CONTESTS[contest] + (injections.size > 1 ? `, ${levels}` : '');
      return entries.length > 0 ? rowsOf(entries).map((row) => ({ ...row, heading })) : [];
    }),
  );
}

function answerPlots(overall: readonly Detection[]): Plot[] {
  const scores = contestRows(overall, (entries) => {
    const [{ outcome: first }] = entries;
    return [
      ...entries.map(({ label, outcome }) => ({ label, estimate: outcome.model.aucPr })),
      ...RULES.map((rule) => ({ label: RULE_TITLES[rule], estimate: first.rules![rule].aucPr })),
    ].map(({ label, estimate }) => ({ label, marks: [{ series: label, estimate }], reference: betterRule(first) }));
  });
  const gains = contestRows(overall, (entries) =>
    entries.map(({ label, outcome }) => ({ label, marks: [{ series: label, estimate: outcome.gain! }], reference: 0 })),
  );
  return [
    {
      ...AUC_PR_AXIS,
      title: 'Detection by the models, and by the rules that learn nothing',
      rowTitle: 'Variant or rule',
      rows: scores,
    },
    {
      title: 'Gain over the better rule, on the same episodes',
      rowTitle: 'Variant',
      axisTitle: 'Difference in AUC-PR',
      referenceTitle: 'No difference',
      format: formatGain,
      note: 'Read the gain on unseen settings first: a model can score well by learning the injector.',
      rows: gains,
    },
  ];
}

function groupPlots(detections: readonly Detection[], by: 'sector' | 'stock'): Plot[] {
  const overall = detections.filter((each) => each.by === 'all');
  const shown = overall
    .filter(({ settings }) => levelsTitle(settings) === levelsTitle(overall[0].settings))
    .sort((a, b) => b.validationAucPr! - a.validationAucPr!)
    .slice(0, MOST_VARIANTS_IN_A_ROW)
    .map(({ label }) => label);
  const members = detections.filter((each) => each.by === by && shown.includes(each.label));
  const rows = [...Map.groupBy(members, ({ group }) => group).values()].map((some) => ({
    label: groupLabel(some[0]),
    marks: some.map(({ label, test }) => ({ series: label, estimate: test.model.aucPr })),
    reference: betterRule(some[0].test),
    aside: some.find(({ label }) => label === shown[0])?.test.gain,
  }));
  return [
    {
      ...AUC_PR_AXIS,
      title: `Detection of test episodes by ${by}`,
      rowTitle: GROUP_TITLES[by],
      aside: { title: `${shown[0]} − better rule`, format: formatGain },
      note: shown.length < overall.length ? `These ${shown.length} variants did best on validation data.` : undefined,
      rows,
    },
  ];
}

export const describeSpoofing: DescribeStudy = (dossier) => {
  const { detections = [], summary } = dossier.report;
  const overall = detections.filter(({ by }) => by === 'all');
  const settings = dossier.settings as SpoofingRunSettings[];
  return {
    title: 'Spoofing study',
    paper:
      '“A Decoupled LOB Representation Framework for Multilevel Manipulation Detection with Supervised Contrastive Learning” (arXiv:2508.17086)',
    series: overall.toSorted((a, b) => b.validationAucPr! - a.validationAucPr!).map(({ label }) => label),
    sentences: summary ? [summary] : [],
    answer: answerPlots(overall),
    bySector: groupPlots(detections, 'sector'),
    byStock: groupPlots(detections, 'stock'),
    curveAxes: {
      x: 'Step',
      y: 'Loss',
      note: "A line for each seed. The cascade's pretraining counts among the steps, and the modes' losses cannot be compared.",
    },
    methods: spoofingMethods(settings, dossier),
    variants: spoofingVariantTable(settings),
  };
};
