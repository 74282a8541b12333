import { fullName, VARIANT_FIELDS, type Variant as Method } from '@lobscope/ml/spoofing/report/variants';
import { Prisma, type PrismaClient } from '../generated/client.js';
import { runCondition, type RunFilter } from '../runs/run-filter.js';
import type { Page } from '../server/paging.js';
import { differingNames, finishedRuns, type Variant } from './finished-runs.js';
import { sumScores, type SummedGroup, type Sums } from './score-sums.js';
import type { ScoreKey, ScorePage, ScoreRow } from './score-types.js';

const KEY_COLUMNS: Record<ScoreKey, string> = {
  experiment: '"experimentId"',
  stock: 'stock',
  sector: 'sector',
  model: `coalesce(variant->'model', jsonb_build_array(${VARIANT_FIELDS.map((name) => `variant->'${name}'`).join()}))`,
  settings: '"variantKey"',
  horizon: 'horizon',
  seed: 'seed',
};

export function sumBy(prisma: PrismaClient, condition: Prisma.Sql, by: ScoreKey[], page?: Page): Promise<Sums> {
  const columns = Prisma.raw(['study', ...new Set(by.map((key) => KEY_COLUMNS[key]))].join());
  const runs = Prisma.sql`
    SELECT *, ARRAY[json_build_array(${columns})::text COLLATE "C"] AS groups FROM (${finishedRuns(condition)}) run`;
  return sumScores(prisma, runs, page);
}

export async function readScoreRows(
  prisma: PrismaClient,
  filter: RunFilter,
  by: ScoreKey[],
  page: Page,
): Promise<ScorePage> {
  const { total, groups, variants } = await sumBy(prisma, runCondition(filter), by, page);
  return { total, rows: groups.map((group) => viewGroup(group, variants)) };
}

function modelOf(study: string, variant: Variant): string {
  return study === 'spoofing' ? fullName(variant as Method) : (variant.model as string);
}

export function viewGroup(group: SummedGroup, known: Sums['variants']): ScoreRow {
  const variants = group.variantKeys.map((key) => known[key]);
  const differing = variants.length > 1 ? differingNames(variants).sort() : [];
  const models = new Set(variants.map((variant) => modelOf(group.study, variant)));
  const isShared = (name: string): boolean => !differing.includes(name) && variants.every((each) => name in each);
  const { test, ...rules } = group.means;
  return {
    ...group,
    ...test,
    ...rules,
    model: models.size === 1 ? [...models][0] : null,
    settings: Object.fromEntries(Object.entries(variants[0]).filter(([name]) => isShared(name))),
    mixes: [...differing, ...Object.entries(group.mixed).flatMap(([name, isMixed]) => (isMixed ? name : []))],
    stocks: [...new Set(group.symbols.flat())],
    seeds: group.bySeed?.length ?? 0,
  };
}
