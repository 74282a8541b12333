import { Prisma } from '../generated/client.js';
import { appliesModelThatWas } from '../runs/run-filter.js';

/** A run's settings without its horizon and seed. `trainedOn` marks an applied model, and `pool` a pool. */
export type Variant = Record<string, unknown>;

/**
 * A row for each finished run that meets a condition on `"Run" r JOIN "Experiment" e`. Runs with one stock, horizon,
 * `variantKey` and `samples` differ only in their seed.
 */
export function finishedRuns(condition: Prisma.Sql): Prisma.Sql {
  // The momentum rule's matrix depends on nothing but the test samples and their labels.
  return Prisma.sql`
    SELECT r.id, r."experimentId", e.name AS experiment, e.study, r.version, symbols, sector, variant,
      row_number() OVER (ORDER BY e."createdAt", e.id, r.position) AS place,
      array_to_string(symbols, '+') COLLATE "C" AS stock, md5(variant::text) COLLATE "C" AS "variantKey",
      (r.settings->>'horizon')::int AS horizon, (r.settings->>'seed')::int AS seed,
      md5(concat(r."dataFingerprint", (
        SELECT confusion FROM "RunScore" WHERE "runId" = r.id AND scorer = 'momentum'
      ))) COLLATE "C" AS samples,
      (SELECT "cutShort" FROM "RunScore" WHERE "runId" = r.id AND scorer = 'test')
        OR ${appliesModelThatWas('cutShort')} AS "cutShort",
      simulated OR ${appliesModelThatWas('simulated')} AS simulated
    FROM "Run" r JOIN "Experiment" e ON e.id = r."experimentId", LATERAL (
      SELECT array_agg(symbol ORDER BY symbol COLLATE "C") AS symbols, bool_or(simulated) AS simulated,
        ${shared('sector')} AS sector,
        (r.settings - '{horizon,seed,application}'::text[]) || jsonb_strip_nulls(jsonb_build_object(
          'trainedOn', r.settings#>'{application,trainedOn}', 'pool', nullif(count(*) > 1, false)
        )) AS variant
      FROM "Stock" WHERE id = ANY(ARRAY(SELECT "stockId" FROM "RunStock" WHERE "runId" = r.id))
    ) stocks
    WHERE r.status = 'finished' AND ${condition}`;
}

/** An aggregate: the column's value if every row has the same, and else null. */
export function shared(column: string): Prisma.Sql {
  return Prisma.raw(
    `CASE WHEN min(${column}) = max(${column}) AND count(${column}) = count(*) THEN min(${column}) END`,
  );
}

/** The names of the settings that take several values. One that a variant lacks, as an external model does, is no value. */
export function differingNames(variants: readonly Variant[]): string[] {
  const names = new Set(variants.flatMap(Object.keys));
  const valuesOf = (name: string): string[] =>
    variants.flatMap((variant) =>
      name in variant || MARKS.includes(name) ? JSON.stringify(variant[name] ?? null) : [],
    );
  return [...names].filter((name) => new Set(valuesOf(name)).size > 1);
}

/** These are absent where they do not hold. */
export const MARKS = ['trainedOn', 'pool'];
