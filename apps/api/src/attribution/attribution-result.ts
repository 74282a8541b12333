import { MIN_SLICES } from '@lobscope/ml/comparison/bootstrap';
import { count, formatFixed } from '@lobscope/ml/comparison/wording';
import type { Finding, Interval, Ranking } from '@lobscope/ml/price/attribution/types';
import type { AttributionPlan } from './attribution-plan.js';
import type { AttributionResult, MaskingEffect } from './attribution-types.js';

const LEADERS = 10;

const formatMillibits = (bits: number): string => formatFixed(1000 * bits, 2, true);

function describeRise({ value, low, high }: Interval): string {
  const interval = low === null || high === null ? '' : ` (${formatMillibits(low)} to ${formatMillibits(high)})`;
  return `${formatMillibits(value)} millibits a sample${interval}`;
}

function summarise(plan: AttributionPlan, ranking: Ranking, brokers: MaskingEffect[], firms: MaskingEffect[]): string {
  const flagged = (effects: MaskingEffect[], unit: string): string =>
    `${effects.filter((effect) => effect.flagged).length} of ${count(effects.length, unit)}`;
  const rate = `${Number((100 * plan.falseDiscoveryRate).toPrecision(6))}%`;
  const verdict =
    ranking.blocks < MIN_SLICES
      ? `No broker could be tested: that needs ${MIN_SLICES} blocks of test samples, and there are ${ranking.blocks}.`
      : `Flagged as informative, at a false-discovery rate of ${rate}: ${flagged(brokers, 'broker')}` +
        `${firms.length > 0 ? ` and ${flagged(firms, 'firm')}` : ''}.`;
  const leaders = brokers.slice(0, LEADERS);
  const informed = leaders.filter(({ trulyInformed }) => trulyInformed).length;
  const truth = plan.informedBrokers?.length
    ? `${informed} of the top ${leaders.length} are informed`
    : "no broker's identity carries information";
  return [
    verdict,
    `Masking every broker changes the test log loss by ${describeRise(ranking.everyone)}.`,
    ...(plan.informedBrokers ? [`By the simulator's truth, ${truth}.`] : []),
  ].join(' ');
}

function notesOf({ parts, cutShort }: AttributionPlan, { brokers, blocks }: Ranking): string[] {
  const summedBits = brokers.reduce((sum, { rise }) => sum + rise.value, 0);
  return [
    'The rises of brokers and firms are estimated from gradients: each is its share of the rise with everyone masked. ' +
      `The brokers' add up to ${formatMillibits(summedBits)} millibits. Those of groups, and of everyone, are exact.`,
    "A rise is no proof of information: a busy broker has a large one by chance more often. A flag asks whether an identity does better on its own orders than it would on anyone's.",
    ...(blocks >= MIN_SLICES
      ? [
          `Intervals and tests rest on ${count(blocks, parts === 'days' ? 'test day' : 'block')}, and leave out training noise.`,
        ]
      : []),
    'No flag is no proof either. A broker that the model did not learn gets none, and a flag among many brokers takes much test data.',
    ...(cutShort ? ['A time limit cut the training of some runs short.'] : []),
  ];
}

export function describeResult(plan: AttributionPlan, ranking: Ranking): AttributionResult {
  const informed = plan.informedBrokers && new Set(plan.informedBrokers);
  const toEffect = (finding: Finding, at: number): MaskingEffect => ({
    ...finding,
    rank: at + 1,
    flagged: finding.qValue !== null && finding.qValue <= plan.falseDiscoveryRate,
    trulyInformed: informed && finding.brokers.filter((broker) => informed.has(broker)).length,
  });
  const [allBrokers, allFirms, groups] = [ranking.brokers, ranking.firms, ranking.groups].map((findings) =>
    findings.map(toEffect),
  );
  const { blocks, everyone, mapShares, groupDifferences = [] } = ranking;
  return {
    blocks,
    everyone,
    mapShares,
    groups,
    groupDifferences,
    allBrokers,
    allFirms,
    brokerCount: allBrokers.length,
    firmCount: allFirms.length,
    summary: summarise(plan, ranking, allBrokers, allFirms),
    notes: notesOf(plan, ranking),
  };
}
