import { Prisma } from '../generated/client.js';

const METRICS = ['precision', 'recall', 'f1', 'accuracy', 'mcc', 'aucPr', 'unseenAucPr', 'auroc', 'f4'];

export function forMetrics(term: (name: string) => string): Prisma.Sql {
  return Prisma.raw(METRICS.map(term).join());
}

/** An aggregate of a column named `confusion`. */
export const SUMMED_COUNTS = Prisma.raw(
  `ARRAY[${Array.from({ length: 9 }, (_, at) => `sum(confusion[${at + 1}])`).join()}]`,
);

/**
 * From a table `runs`: the scores of each cell, which is the runs that differ only in their seed. The model and each
 * rule have a row with no seed, and the model has one more for each seed. Only a price model's mean over its seeds is
 * not the score that is wanted, so only its summed matrix is scored afresh: a rule does the same under every seed.
 */
export const CELL_SCORES = Prisma.sql`
  SELECT groups, scorer, seed, "runId", runs, confusion,
    ${forMetrics((name) => `coalesce((summed->'${name}')::float8, "${name}") AS "${name}"`)}
  FROM (
    SELECT groups, scorer, "ofSeed" AS seed, min(id) AS "runId", count(*) AS runs, ${SUMMED_COUNTS} AS confusion,
      ${forMetrics((name) => `avg("${name}") AS "${name}"`)},
      CASE WHEN scorer = 'test' AND count(confusion) > 1 THEN score_confusion(${SUMMED_COUNTS}) END AS summed
    FROM runs, LATERAL (
      -- "RunScore" lacks the rules' scores on unseen settings. OFFSET 0 has the result unpacked only once.
      SELECT CASE study WHEN 'spoofing' THEN (SELECT result->'unseen' FROM "Run" WHERE id = runs.id) END AS unseen OFFSET 0
    ) contest, LATERAL (
      SELECT scorer, confusion, precision, recall, f1, accuracy, mcc, "aucPr", auroc, f4,
        (CASE scorer WHEN 'test' THEN unseen->'model' ELSE unseen->'rules'->scorer END->>'aucPr')::float8 AS "unseenAucPr"
      FROM "RunScore"
      WHERE "runId" = runs.id AND scorer NOT IN ('validation', 'unseen', 'gain') OFFSET 0
    ) scores, LATERAL (SELECT NULL::int UNION ALL SELECT seed WHERE scorer = 'test') seeds ("ofSeed")
    GROUP BY groups, stock, horizon, "variantKey", samples, scorer, "ofSeed" OFFSET 0
  ) cell`;
