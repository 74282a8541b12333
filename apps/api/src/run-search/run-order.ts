import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import { Prisma } from '../generated/client.js';
import { typedText } from './conditions.js';
import { finderOf, listNames, refuse, type Named } from './names.js';
import { RUN_SCORES, SCORE_CHOICES } from './run-scores.js';
import { RUN_SETTINGS, settingValue, type KnownSetting } from './run-settings.js';

export const MAX_SORT_KEYS = 5;

interface SortKey extends Named {
  /** `joined` is the name that the join, if there is one, was given. */
  readonly value: (joined: Prisma.Sql) => Prisma.Sql;
  /** A query with at most one row for each "runId". */
  readonly join?: Prisma.Sql;
}

/** The same on every database, whatever its locale. */
const alphabetic = (text: Prisma.Sql): Prisma.Sql => Prisma.sql`lower((${text}) COLLATE "C")`;

function joinedKey(name: string, join: Prisma.Sql): SortKey {
  return { name, join, value: (joined) => Prisma.sql`${joined}.value` };
}

const ofStocks = (value: Prisma.Sql): Prisma.Sql => Prisma.sql`
  SELECT "runId", ${value} AS value FROM "RunStock" JOIN "Stock" ON "Stock".id = "stockId" GROUP BY "runId"`;

const ofScores = (scorer: string, column: string): Prisma.Sql => Prisma.sql`
  SELECT "runId", ${Prisma.raw(`"${column}"`)} AS value FROM "RunScore" WHERE scorer = ${scorer}`;

const FACTS: readonly SortKey[] = [
  joinedKey('stock', ofStocks(Prisma.sql`min(symbol COLLATE "C")`)),
  joinedKey('sector', ofStocks(Prisma.sql`min(${alphabetic(Prisma.sql`sector`)})`)),
  { name: 'experiment', value: () => alphabetic(Prisma.sql`e.name`) },
  { name: 'author', value: () => alphabetic(Prisma.sql`SELECT name FROM "User" WHERE id = e."authorId"`) },
  { name: 'study', value: () => Prisma.sql`e.study` },
  { name: 'status', value: () => Prisma.sql`r.status` },
  { name: 'launchedAt', aliases: ['createdAt'], value: () => Prisma.sql`e."createdAt"` },
  { name: 'startedAt', value: () => Prisma.sql`r."startedAt"` },
  { name: 'finishedAt', value: () => Prisma.sql`r."finishedAt"` },
  joinedKey('trainSeconds', ofScores('test', 'trainSeconds')),
];

function settingKey(setting: KnownSetting): SortKey {
  const value = Prisma.sql`nullif(${settingValue(setting)}, 'null')`;
  return { ...setting, value: () => (setting.kind === 'text' ? alphabetic(Prisma.sql`${value} #>> '{}'`) : value) };
}

const SORT_KEYS: readonly SortKey[] = [
  ...FACTS,
  ...RUN_SETTINGS.map(settingKey),
  ...RUN_SCORES.map(({ name, aliases, scorer, measure }) => ({
    ...joinedKey(name, ofScores(scorer, measure)),
    aliases,
  })),
];

@InputType({ description: 'One key to sort runs by. Runs that lack it come last, in either direction.' })
export class RunOrder {
  @Field(() => String, {
    description: `A setting such as "horizon", a score such as "test.f1", or one of ${listNames(FACTS)}.`,
  })
  by!: string;

  @Field(() => Boolean, { nullable: true, description: 'Whether the highest comes first. By default the lowest does.' })
  descending?: boolean | null;
}

const orderSchema = z.object({
  orderBy: z.array(z.object({ by: typedText, descending: z.boolean().nullish() })).max(MAX_SORT_KEYS),
});

const findKey = finderOf(SORT_KEYS);

function keyNamed(typed: string): SortKey {
  return (
    findKey(typed) ??
    refuse(
      `Runs cannot be sorted by "${typed}". Choose from ${listNames(FACTS)}; ` +
        `the settings ${listNames(RUN_SETTINGS)}; or the scores ${SCORE_CHOICES}.`,
    )
  );
}

/** For `"Run" r JOIN "Experiment" e`. No two runs tie, so pages never overlap. */
export function runOrder(orderBy: readonly RunOrder[]): { joins: Prisma.Sql; order: Prisma.Sql } {
  const keys = parseInput(orderSchema, { orderBy }).orderBy.map(({ by, descending }, at) => {
    const { join, value } = keyNamed(by);
    const joined = Prisma.raw(`key${at}`);
    return {
      join: join ? Prisma.sql`LEFT JOIN (${join}) ${joined} ON ${joined}."runId" = r.id` : Prisma.empty,
      order: Prisma.sql`${value(joined)} ${Prisma.raw(descending ? 'DESC' : 'ASC')} NULLS LAST`,
    };
  });
  return {
    joins: Prisma.join([...keys.map(({ join }) => join), Prisma.empty], ' '),
    order: Prisma.join([...keys.map(({ order }) => order), Prisma.sql`e."createdAt" DESC, e.id DESC, r.position`]),
  };
}
