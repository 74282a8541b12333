import { RULES } from '@lobscope/ml/spoofing/types';
import { Prisma } from '../generated/client.js';

// A cell is the runs that differ only in their seed. All of this text is constant: none of it comes from a request.

export const METRICS = ['precision', 'recall', 'f1', 'accuracy', 'mcc', 'aucPr', 'unseenAucPr', 'auroc', 'f4'] as const;
type Formulas = Partial<Record<(typeof METRICS)[number], string>>;

const CLASSES = [1, 2, 3];
const overClasses = (term: (each: number) => string): string => `(${CLASSES.map(term).join(' + ')})`;
const ratio = (part: string, whole: string): string => `coalesce(${part} / nullif(${whole}, 0), 0)`;
const count = (actual: number, predicted: number): string => `sum(counts[${actual}][${predicted}])`;
const actual = (each: number): string => overClasses((predicted) => count(each, predicted));
const predicted = (each: number): string => overClasses((truth) => count(truth, each));
const macro = (score: (hits: string, each: number) => string): string =>
  `${overClasses((each) => score(count(each, each), each))} / ${CLASSES.length}`;
const dot = (a: typeof actual, b: typeof actual): string => overClasses((each) => `${a(each)} * ${b(each)}`);
const [SAMPLES, HITS] = [overClasses(actual), overClasses((each) => count(each, each))];

/** Sums a column of confusion matrices named `counts`. */
export const SUMMED_COUNTS = `ARRAY[${CLASSES.map((row) => `[${CLASSES.map((column) => count(row, column)).join()}]`).join()}]`;

/** As `scoreConfusion` has them, of the summed matrices. */
const PRICE_FORMULAS: Formulas = {
  precision: macro((hits, each) => ratio(hits, predicted(each))),
  recall: macro((hits, each) => ratio(hits, actual(each))),
  f1: macro((hits, each) => ratio(`2 * ${hits}`, `${actual(each)} + ${predicted(each)}`)),
  accuracy: ratio(HITS, SAMPLES),
  mcc: ratio(
    `(${HITS} * ${SAMPLES} - ${dot(actual, predicted)})`,
    `sqrt((${SAMPLES} ^ 2 - ${dot(predicted, predicted)}) * (${SAMPLES} ^ 2 - ${dot(actual, actual)}))`,
  ),
};

const meanOf = (contest: string, name: string): string => `avg((${contest}->>'${name}')::float8)`;
const SPOOFING_FORMULAS: Formulas = {
  ...Object.fromEntries(['precision', 'recall', 'aucPr', 'auroc', 'f4'].map((name) => [name, meanOf('test', name)])),
  unseenAucPr: meanOf('unseen', 'aucPr'),
};

const matrixAt = (path: string): string => `translate(result#>>'{${path}}', '[]', '{}')::float8[]`;
const evaluationsAt = (path: string): string => `result#>'{test,${path}}', result#>'{unseen,${path}}'`;

function scoresOf(study: string, columns: string, predictors: string[][], formulas: Formulas, counts: string): string {
  const [[, model]] = predictors;
  const rows = [...predictors.map(([name, values]) => `('${name}', NULL, ${values})`), `('model', seed, ${model})`];
  return `
    SELECT groups, predictor, "ofSeed" AS seed, min(id) AS "runId", count(*) AS runs, ${counts} AS counts,
      ${METRICS.map((name) => `(${formulas[name] ?? 'NULL'})::float8 AS "${name}"`).join()}
    FROM runs, LATERAL (VALUES ${rows.join()}) scored (predictor, "ofSeed", ${columns})
    WHERE study = '${study}'
    GROUP BY groups, stock, horizon, "variantKey", samples, predictor, "ofSeed"`;
}

/** From a table `runs`: each cell's scores for the model and each rule, with a null seed, and the model's by seed. */
export const CELL_SCORES = Prisma.raw(
  [
    scoresOf(
      'price',
      'counts',
      [['model', matrixAt('test')], ...['momentum', 'majority'].map((rule) => [rule, matrixAt(`baselines,${rule}`)])],
      PRICE_FORMULAS,
      SUMMED_COUNTS,
    ),
    scoresOf(
      'spoofing',
      'test, unseen',
      [['model', evaluationsAt('model')], ...RULES.map((rule) => [rule, evaluationsAt(`rules,${rule}`)])],
      SPOOFING_FORMULAS,
      'NULL::float8[]',
    ),
  ].join(' UNION ALL '),
);
