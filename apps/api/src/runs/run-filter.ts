import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { Field, ID, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { equalsAny } from '../database/letter-case.js';
import { parseInput } from '../errors.js';
import { Prisma } from '../generated/client.js';
import { allOf, listOf, MAX_LISTED, typedText } from '../run-search/conditions.js';
import { labelConditions, labelFields } from '../run-search/experiment-filter.js';
import { refuse } from '../run-search/names.js';
import { hasStock, runMentions } from '../run-search/run-text.js';
import { hasScore, ScoreRange, scoreCondition, scoreRangeSchema } from '../run-search/score-range.js';
import { SettingCondition, settingCondition, settingConditionSchema } from '../run-search/setting-condition.js';
import { Status } from '../server/status-type.js';

const MAX_IDS = 10_000;
const MAX_CONDITIONS = 20;

@InputType({
  description: `Chooses the runs that meet every condition given. Letter case does not matter. A list takes at most ${MAX_LISTED} entries.`,
})
export class RunFilter {
  @Field(() => [ID], { nullable: true, description: `Only these runs; at most ${MAX_IDS}.` })
  ids?: string[];

  @Field(() => [ID], { nullable: true, description: "Only these experiments' runs." })
  experimentIds?: string[];

  @Field(() => String, { nullable: true, description: '"price" or "spoofing".' })
  study?: string;

  @Field(() => [String], { nullable: true, description: 'Runs on any of these symbols, alone or in a pool.' })
  stocks?: string[];

  @Field(() => [String], {
    nullable: true,
    description: 'Runs with a stock that is now in any of these sectors. "" stands for no sector.',
  })
  sectors?: string[];

  @Field(() => [String], { nullable: true, description: 'Price runs of any of these models, by name or title.' })
  models?: string[];

  @Field(() => [Int], { nullable: true, description: 'Price runs with any of these horizons.' })
  horizons?: number[];

  @Field(() => [Int], { nullable: true, description: 'Runs with any of these seeds.' })
  seeds?: number[];

  @Field(() => [Status], { nullable: true, description: 'Runs with any of these statuses.' })
  statuses?: Status[];

  @Field(() => [String], {
    nullable: true,
    description: 'Runs whose experiment has all of these tags. Not for guests.',
  })
  tags?: string[];

  @Field(() => [ID], { nullable: true, description: 'Runs that any of these people launched. Not for guests.' })
  authorIds?: string[];

  @Field(() => String, {
    nullable: true,
    description:
      "Each word must be part of the experiment's name, a stock, a sector, the model, encoder, mode or detector, or be the run's id.",
  })
  search?: string;

  @Field(() => Boolean, {
    nullable: true,
    description: "Whether any of the data is simulated, an applied model's training data included.",
  })
  simulated?: boolean;

  @Field(() => Boolean, { nullable: true, description: 'Whether maxSeconds ended the training.' })
  cutShort?: boolean;

  @Field(() => [SettingCondition], {
    nullable: true,
    description: `At most ${MAX_CONDITIONS}, which must all hold, with ${MAX_LISTED} values in all.`,
  })
  settings?: SettingCondition[];

  @Field(() => [ScoreRange], { nullable: true, description: `At most ${MAX_CONDITIONS}, which must all hold.` })
  scores?: ScoreRange[];
}

const filterSchema = z
  .object({
    ...labelFields,
    ids: z.array(typedText).max(MAX_IDS),
    experimentIds: listOf(typedText),
    stocks: listOf(typedText),
    sectors: listOf(typedText),
    models: listOf(typedText),
    horizons: listOf(z.int()),
    seeds: listOf(z.int()),
    statuses: listOf(z.enum(Status)),
    simulated: z.boolean(),
    cutShort: z.boolean(),
    settings: z.array(settingConditionSchema).max(MAX_CONDITIONS),
    scores: z.array(scoreRangeSchema).max(MAX_CONDITIONS),
  })
  .partial();

/**
 * A condition on `"Run" r JOIN "Experiment" e`. It leaves out deleted experiments, and refuses a bad filter. A field that
 * guests may use needs the rule `sharedFilter`.
 */
export function runCondition(given: RunFilter): Prisma.Sql {
  // Each value is read, and then tried on every run.
  const values = (given.settings ?? []).flatMap(({ oneOf, noneOf }) => [oneOf ?? [], noneOf ?? []]).flat(2);
  if (values.length > MAX_LISTED) refuse(`settings: Give at most ${MAX_LISTED} values in all.`);
  const filter = parseInput(filterSchema, given);
  const { ids, experimentIds, stocks, sectors, statuses, simulated, cutShort } = filter;
  const { settings = [], scores = [], search = [] } = filter;
  const named = { model: filter.models, horizon: filter.horizons, seed: filter.seeds };
  return allOf([
    ...labelConditions(filter),
    ids && Prisma.sql`r.id = ANY(${ids}::text[])`,
    experimentIds && Prisma.sql`e.id = ANY(${experimentIds}::text[])`,
    statuses && Prisma.sql`r.status = ANY(${statuses}::"Status"[])`,
    stocks && hasStock(Prisma.sql`symbol = ANY(${stocks.map(canonicalSymbol)}::text[])`),
    sectors && hasStock(equalsAny(Prisma.sql`coalesce(sector, '')`, sectors)),
    whether(simulated, Prisma.sql`(${hasStock(Prisma.sql`simulated`)} OR ${appliesModelThatWas('simulated')})`),
    whether(cutShort, Prisma.sql`(${hasScore('test', Prisma.sql`"cutShort"`)} OR ${appliesModelThatWas('cutShort')})`),
    ...Object.entries(named).map(([name, oneOf]) => oneOf && settingCondition({ name, oneOf })),
    ...settings.map(settingCondition),
    ...scores.map(scoreCondition),
    ...search.map(runMentions),
  ]);
}

/** On `"Run" r`. An applied model keeps the marks of its training. */
export function appliesModelThatWas(mark: 'simulated' | 'cutShort'): Prisma.Sql {
  return Prisma.raw(`r.settings @> '{"application": {"${mark}": true}}'`);
}

function whether(wanted: boolean | undefined, condition: Prisma.Sql): Prisma.Sql | undefined {
  if (wanted === undefined) return undefined;
  return wanted ? condition : Prisma.sql`NOT ${condition}`;
}
