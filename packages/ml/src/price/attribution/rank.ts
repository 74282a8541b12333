import { qValues } from '../../metrics/false-discoveries.js';
import { drawMap } from './embedding-map.js';
import { BlockMeans } from './inference.js';
import type { Finding, GroupDifference, NamedBrokers, Ranking, Tally } from './types.js';

export interface RankInput {
  readonly tally: Tally;
  /** The firm of each broker that has one. */
  readonly names: ReadonlyMap<number, string>;
  /** As the tally was given them. */
  readonly groups: readonly NamedBrokers[];
}

/** Each list is a family of tests of its own. One that never appeared was not tested. */
function withQValues(findings: Finding[]): Finding[] {
  const tested = findings.filter(({ pValue }) => pValue !== null);
  const adjusted = new Map(qValues(tested.map(({ pValue }) => pValue!)).map((q, at) => [tested[at], q]));
  return findings.map((finding) => ({ ...finding, qValue: adjusted.get(finding) ?? null }));
}

function ranked(findings: Finding[]): Finding[] {
  return withQValues(findings).sort((a, b) => b.rise.value - a.rise.value);
}

/** Two groups' own intervals cannot tell whether they differ, since good and bad blocks are shared. */
function compareGroups(groups: readonly Finding[], tally: Tally, means: BlockMeans): GroupDifference[] {
  const present = groups.flatMap(({ name, appearances }, at) =>
    appearances > 0 ? { name: name!, rises: tally.groups[at], samplesPerAppearance: means.samples / appearances } : [],
  );
  return present.flatMap((one, at) =>
    present.slice(at + 1).map((other) => {
      const weighted = (own: number, others: number): number[] =>
        one.rises.map((bits, block) => own * bits - others * other.rises[block]);
      return {
        group: one.name,
        reference: other.name,
        rise: means.estimate(weighted(1, 1)),
        bitsPerAppearance: means.estimate(weighted(one.samplesPerAppearance, other.samplesPerAppearance)),
      };
    }),
  );
}

export function rankBrokers({ tally, names, groups }: RankInput): Ranking {
  const means = new BlockMeans(tally.blocks.map(({ samples }) => samples));
  const seen = new Map([...tally.brokers].filter(([, { appearances }]) => appearances > 0).sort(([a], [b]) => a - b));

  function findingOf(name: string | null, members: readonly number[], exactRises?: number[]): Finding {
    const brokers = members.filter((broker) => seen.has(broker));
    const effects = brokers.map((broker) => seen.get(broker)!);
    const summed = (kind: 'rises' | 'evidence'): number[] =>
      tally.blocks.map((_, at) => effects.reduce((sum, effect) => sum + (effect[kind][at] ?? 0), 0));
    const appearances = effects.reduce((sum, effect) => sum + effect.appearances, 0);
    const rise = means.estimate(exactRises ?? summed('rises'));
    const hasAppeared = appearances > 0;
    return {
      name,
      brokers,
      appearances,
      share: hasAppeared ? appearances / tally.filledSlots : 0,
      rise,
      bitsPerAppearance: hasAppeared ? (rise.value * means.samples) / appearances : null,
      pValue: hasAppeared ? means.pValue(summed('evidence')) : null,
      qValue: null,
    };
  }

  const ofGroups = groups.map(({ name, brokers }, at) => findingOf(name, brokers, tally.groups[at]));
  const map = drawMap(tally.components);
  const numbers = [...seen.keys()];
  const firms = Map.groupBy(
    numbers.filter((broker) => names.has(broker)),
    (broker) => names.get(broker)!,
  );
  return {
    version: 1,
    blocks: tally.blocks.length,
    samples: means.samples,
    mapShares: map.shares,
    everyone: means.estimate(tally.everyone),
    brokers: ranked(numbers.map((each) => ({ ...findingOf(names.get(each) ?? null, [each]), ...map.placeOf(each) }))),
    firms: ranked([...firms].map(([name, members]) => findingOf(name, members))),
    groups: withQValues(ofGroups),
    groupDifferences: compareGroups(ofGroups, tally, means),
  };
}
