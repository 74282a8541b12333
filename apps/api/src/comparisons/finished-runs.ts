import { Prisma } from '../generated/client.js';

/** A run's settings without its horizon and seed. `trainedOn` marks an applied model, and `pool` a pool. */
export type Variant = Record<string, unknown>;

/**
 * A row for each finished run that meets a condition on `"Run" r JOIN "Experiment" e`. Runs with one stock, horizon,
 * `variantKey` and `samples` differ only in their seed.
 */
export function finishedRuns(condition: Prisma.Sql): Prisma.Sql {
  // OFFSET 0 keeps a step from being merged into the next, which would unpack the result again for each use of it.
  return Prisma.sql`
    SELECT id, place, "experimentId", experiment, study, symbols, sector, variant, result, version, "dataFingerprint",
      array_to_string(symbols, '+') COLLATE "C" AS stock, md5(variant::text) COLLATE "C" AS "variantKey",
      (settings->>'horizon')::int AS horizon, (settings->>'seed')::int AS seed,
      md5(concat("dataFingerprint", result->'parts')) COLLATE "C" AS samples,
      simulated OR settings @> '{"application": {"simulated": true}}' AS simulated,
      result->>'stopReason' IS NOT DISTINCT FROM 'max-seconds'
        OR settings @> '{"application": {"cutShort": true}}' AS "cutShort"
    FROM (
      SELECT run.id, place, "experimentId", experiment, study, settings, version, "dataFingerprint", stocks.*,
        result #> '{}' AS result,
        (settings - '{horizon,seed,application}'::text[]) || jsonb_strip_nulls(jsonb_build_object(
          'trainedOn', settings#>'{application,trainedOn}', 'pool', nullif(cardinality(symbols) > 1, false)
        )) AS variant
      FROM (
        SELECT r.id, r."experimentId", e.name AS experiment, e.study, r.settings, r.result, r.version,
          r."dataFingerprint", row_number() OVER (ORDER BY e."createdAt", e.id, r.position) AS place
        FROM "Run" r JOIN "Experiment" e ON e.id = r."experimentId"
        WHERE r.status = 'finished' AND ${condition}
      ) run, LATERAL (
        SELECT array_agg(symbol ORDER BY symbol COLLATE "C") AS symbols, bool_or(simulated) AS simulated,
          ${shared('sector')} AS sector
        FROM "RunStock" JOIN "Stock" stock ON stock.id = "stockId" WHERE "runId" = run.id
      ) stocks
      OFFSET 0
    ) unpacked`;
}

/** An aggregate: the column's value if every row has the same, and else null. */
export function shared(column: string): Prisma.Sql {
  return Prisma.raw(`CASE WHEN min(${column}) = max(${column}) AND count(${column}) = count(*) THEN min(${column}) END`);
}

/** The names of the settings that take several values. One that a variant lacks, as an external model does, is no value. */
export function differingNames(variants: readonly Variant[]): string[] {
  const names = new Set(variants.flatMap(Object.keys));
  const valuesOf = (name: string): string[] =>
    variants.flatMap((variant) => (name in variant || MARKS.includes(name) ? JSON.stringify(variant[name] ?? null) : []));
  return [...names].filter((name) => new Set(valuesOf(name)).size > 1);
}

/** These are absent where they do not hold. */
export const MARKS = ['trainedOn', 'pool'];
