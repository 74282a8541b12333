import { Prisma, type PrismaClient } from '../generated/client.js';
import { RUN_SCORES } from './run-scores.js';
import { RUN_SETTINGS } from './run-settings.js';
import { MAX_CHOICES, type RunChoices } from './search-types.js';

/** `scope` is a condition on `"Experiment" e`. */
export function runChoices(prisma: PrismaClient, scope: Prisma.Sql): RunChoices {
  const stocks = Prisma.sql`"Stock" WHERE id IN (
    SELECT "stockId" FROM "ExperimentStock" JOIN "Experiment" e ON e.id = "experimentId" WHERE ${scope})`;

  async function distinct(texts: Prisma.Sql): Promise<string[]> {
    const rows = await prisma.$queryRaw<{ text: string }[]>`
      SELECT text FROM (${texts}) AS texts (text) WHERE text IS NOT NULL
      GROUP BY text ORDER BY lower(text COLLATE "C") LIMIT ${MAX_CHOICES}`;
    return rows.map(({ text }) => text);
  }

  return {
    settings: RUN_SETTINGS,
    scores: RUN_SCORES,
    settingValues: () => settingValues(prisma, scope),
    stocks: () => distinct(Prisma.sql`SELECT symbol FROM ${stocks}`),
    sectors: () => distinct(Prisma.sql`SELECT sector FROM ${stocks}`),
    tags: () => distinct(Prisma.sql`SELECT unnest(tags) FROM "Experiment" e WHERE ${scope}`),
    authors: () => prisma.$queryRaw`
      SELECT id, name FROM "User" WHERE id IN (SELECT "authorId" FROM "Experiment" e WHERE ${scope})
      ORDER BY lower(name COLLATE "C"), id LIMIT ${MAX_CHOICES}`,
  };
}

async function settingValues(prisma: PrismaClient, scope: Prisma.Sql): Promise<Record<string, unknown[]>> {
  // Every stock of an experiment has the same settings, so most runs drop out before any is taken apart.
  const rows = await prisma.$queryRaw<{ name: string; values: unknown[] }[]>`
    WITH kinds AS (
      SELECT DISTINCT r.settings FROM "Run" r JOIN "Experiment" e ON e.id = r."experimentId" WHERE ${scope}
    ), wholes AS (
      SELECT DISTINCT name, coalesce(settings #> string_to_array(name, '.'), settings -> split_part(name, '.', 1)) AS whole
      FROM kinds, unnest(${RUN_SETTINGS.map(({ name }) => name)}::text[]) AS name
    )
    SELECT name, to_jsonb((array_agg(DISTINCT value ORDER BY value))[:${MAX_CHOICES}::int]) AS "values"
    FROM wholes, jsonb_path_query(whole, '$[*]') AS value GROUP BY name`;
  return Object.fromEntries(rows.map(({ name, values }) => [name, values]));
}
