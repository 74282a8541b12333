import { isExternal } from '@lobscope/ml/price/external/naming';
import { stepNamed } from '@lobscope/ml/price/transparency/steps';
import { GraphQLJSON } from 'graphql-scalars';
import { Field, Float, InputType } from 'type-graphql';
import { z } from 'zod';
import { equalsAny } from '../database/letter-case.js';
import { Prisma } from '../generated/client.js';
import { allOf, listOf, typedText } from './conditions.js';
import { finderOf, refuse } from './names.js';
import { settingNamed, settingValue, TITLED, type KnownSetting } from './run-settings.js';

type Value = string | number | boolean | null;

@InputType({
  description:
    'A condition on one of `Run.settings`. Where the setting is a list, one entry that fits is enough. Runs without the setting never match.',
})
export class SettingCondition {
  @Field(() => String, { description: 'Such as "label" or "epochs". `runChoices` lists them.' })
  name!: string;

  @Field(() => [GraphQLJSON], {
    nullable: 'itemsAndList',
    description: 'It has one of these values. Null means unset, and a list must be equal as a whole.',
  })
  oneOf?: (Value | Value[])[] | null;

  @Field(() => [GraphQLJSON], { nullable: 'itemsAndList', description: 'It has none of these values.' })
  noneOf?: (Value | Value[])[] | null;

  @Field(() => Float, { nullable: true, description: 'The least that a number may be.' })
  atLeast?: number | null;

  @Field(() => Float, { nullable: true, description: 'The most that a number may be.' })
  atMost?: number | null;
}

const SCALARS = [typedText, z.number(), z.boolean(), z.null()] as const;
const values = listOf(
  z.union([...SCALARS, z.array(z.union(SCALARS)).max(50)], 'Give text, a number, a boolean, null or a short list.'),
);

export const settingConditionSchema = z.object({
  name: typedText,
  oneOf: values.nullish(),
  noneOf: values.nullish(),
  atLeast: z.number().nullish(),
  atMost: z.number().nullish(),
});

const isNumeric = ({ kind }: KnownSetting): boolean => kind === 'integer' || kind === 'number';

/** The value as a run stores it. One that no run could have is refused, since it would quietly match nothing. */
function readValue(setting: KnownSetting, given: Value): Value {
  const { name, kind, choices = [] } = setting;
  const text = String(given).toLowerCase();
  const titled = choices.map((choice) => ({
    name: choice,
    aliases: TITLED.flatMap((each) => (each.name === choice ? each.title : [])),
  }));
  const chosen = finderOf(titled)(text) ?? (name === 'model' && stepNamed(text));
  if (chosen) return chosen.name;
  if (given === null || text === 'none') return null;
  const wrong = (wanted: string): never => refuse(`The setting ${name} takes ${wanted}, not ${JSON.stringify(given)}.`);
  if (isNumeric(setting)) return text && Number.isFinite(Number(text)) ? Number(text) : wrong('a number');
  if (kind === 'boolean') return z.stringbool().safeParse(text).data ?? wrong('true or false');
  if (kind === 'date') return z.iso.date().safeParse(text).data ?? wrong('a date as YYYY-MM-DD');
  const uploaded = name === 'model' ? ', a step such as "5 levels", or a name that ends in " (external)"' : '';
  return choices.length > 0 ? wrong(`one of ${choices.join(', ')}${uploaded}`) : given;
}

function isOneOf(setting: KnownSetting, given: readonly (Value | Value[])[]): Prisma.Sql {
  const lists = given.filter((value) => Array.isArray(value));
  const { uploaded, others = [] } = Object.groupBy(
    given.filter((value): value is Value => !Array.isArray(value)),
    (value) => (setting.name === 'model' && isExternal(String(value).toLowerCase()) ? 'uploaded' : 'others'),
  );
  const read = (value: Value): Value => readValue(setting, value);
  const anyOf = (stored: unknown[]): Prisma.Sql =>
    Prisma.sql`ANY(${stored.map((value) => JSON.stringify(value))}::text[]::jsonb[])`;
  const ways = [
    // A list contains its entries, and any other value contains itself.
    Prisma.sql`${settingValue(setting)} @> ${anyOf(others.map(read))}`,
    lists.length > 0 && Prisma.sql`${settingValue(setting)} = ${anyOf(lists.map((list) => list.map(read)))}`,
    uploaded && equalsAny(Prisma.sql`r.settings ->> 'model'`, uploaded.map(String)),
  ];
  return Prisma.join(ways.filter(Boolean), ' OR ', '(', ')');
}

function isWithin(setting: KnownSetting, { atLeast, atMost }: SettingCondition): Prisma.Sql {
  if (!isNumeric(setting)) refuse(`The setting ${setting.name} is not a number. Use oneOf or noneOf.`);
  const bounds = JSON.stringify({ least: atLeast ?? -Number.MAX_VALUE, most: atMost ?? Number.MAX_VALUE });
  // A path's filter looks at each entry of a list.
  return Prisma.sql`jsonb_path_exists(${settingValue(setting)}, '$ ? (@ >= $least && @ <= $most)', ${bounds}::jsonb)`;
}

/** On `"Run" r`. */
export function settingCondition(condition: SettingCondition): Prisma.Sql {
  const { name, oneOf, noneOf, atLeast, atMost } = condition;
  const setting = settingNamed(name);
  const hasRange = (atLeast ?? atMost) != null;
  if (!oneOf && !noneOf && !hasRange) refuse(`Give the setting ${setting.name} a oneOf, noneOf, atLeast or atMost.`);
  return allOf([
    oneOf ? isOneOf(setting, oneOf) : undefined,
    noneOf ? Prisma.sql`NOT ${isOneOf(setting, noneOf)}` : undefined,
    hasRange ? isWithin(setting, condition) : undefined,
  ]);
}
