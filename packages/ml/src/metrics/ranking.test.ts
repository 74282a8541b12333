import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { f4, Ranking } from './ranking.js';

const rank = (scores, labels) => new Ranking(Float32Array.from(scores), Uint8Array.from(labels));

test('a worked example with a tie between the classes', () => {
  const ranking = rank([0.9, 0.5, 0.5, 0.3, 0.1], [1, 0, 1, 0, 1]);
  const { averagePrecision, auroc } = ranking.measure();
  expect(averagePrecision).toBeCloseTo((1 + 2 / 3 + 3 / 5) / 3, 12);
  expect(auroc).toBeCloseTo(3.5 / 6, 12);
  expect(ranking.at(0.5)).toEqual({ threshold: 0.5, precision: 2 / 3, recall: 2 / 3 });
  expect(ranking.curve().map(({ recall }) => recall)).toEqual([1 / 3, 2 / 3, 1]);
});

test("flagging everything at the paper's prevalence gives F4 0.474 and AUC-PR 0.050", () => {
  const labels = Array.from({ length: 66_524 }, (_, at) => Number(at < 3350));
  const ranking = rank(
    labels.map(() => 0),
    labels,
  );
  expect(f4(ranking.at(0))).toBeCloseTo(0.474, 3);
  expect(ranking.measure()).toMatchObject({ averagePrecision: expect.closeTo(0.0504, 4), auroc: 0.5 });
});

test('weighted scores equal those of the definitions on repeated items', async () => {
  const item = fc.record({ score: fc.integer({ min: -3, max: 5 }), label: fc.nat(1), group: fc.nat(2) });
  const property = fc.property(
    fc.array(item, { minLength: 6, maxLength: 40 }),
    fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }),
    (items, weights) => {
      const repeated = items.flatMap((each) => Array(weights[each.group]).fill(each));
      const [negatives, positives] = [0, 1].map((label) => repeated.filter((each) => each.label === label));
      fc.pre(positives.length > 0 && negatives.length > 0);
      const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
      const atOrAbove = (some, score) => some.filter((each) => each.score >= score).length;
      const measured = rank(
        items.map(({ score }) => score),
        items.map(({ label }) => label),
      ).measure({ groups: items.map(({ group }) => group), weights });
      expect(measured.averagePrecision).toBeCloseTo(
        mean(positives.map(({ score }) => atOrAbove(positives, score) / atOrAbove(repeated, score))),
        9,
      );
      expect(measured.auroc).toBeCloseTo(
        mean(positives.flatMap((a) => negatives.map((b) => (Math.sign(a.score - b.score) + 1) / 2))),
        9,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('many weightings at once give what each gives alone', async () => {
  const item = fc.record({ score: fc.integer({ min: -3, max: 5 }), label: fc.nat(1), group: fc.nat(2) });
  const draws = fc.array(fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }), { minLength: 2, maxLength: 4 });
  const property = fc.property(fc.array(item, { minLength: 6, maxLength: 60 }), draws, (items, each) => {
    const [scores, labels, groups] = ['score', 'label', 'group'].map((name) => items.map((one) => one[name]));
    const ranking = rank(scores, labels);
    expect(ranking.measureEach(groups, each)).toEqual(each.map((weights) => ranking.measure({ groups, weights })));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
