import { expect, test } from 'vitest';
import { AnswerKey } from './answer-key.js';

// Two manipulations, one at level 1 and one deeper, a look-alike, and one that no snapshot showed.
const copy: any = {
  episodeOf: Int32Array.of(0, 0, -1, -1, 1, 1, -1, 2, -1, -1),
  labels: Uint8Array.of(1, 1, 0, 0, 1, 1, 0, 0, 0, 0),
  levelOf: Uint8Array.of(1, 1, 0, 0, 3, 4, 0, 1, 0, 0),
  episodes: [2, 2, 1, 0].map((ticks, at) => ({ ticks, isBenign: at === 2 })),
  seconds: 1800,
  original: { firstTick: 0, partTicks: 10 },
};
const scores = [Float32Array.of(9, 8, 7, 0, 2, 1, 0, 6, 0, 5)];

test('a worked example', () => {
  const key = new AnswerKey([copy]);
  expect([key.episodes, key.hiddenEpisodes]).toEqual([2, 1]);
  expect(key.evaluate(scores, 5)).toMatchObject({
    ...{ events: 10, positives: 4, prevalence: 0.4, precision: 2 / 5, recall: 0.5 },
    aucPr: expect.closeTo((1 + 1 + 3 / 6 + 4 / 7) / 4),
    // The tick after the first episode joins its alert. The look-alike and the last tick are false alarms.
    ...{ episodeRecall: 0.5, falseAlarmsPerHour: 4, lookAlikesFlagged: 1 },
    deepLevels: { events: 8, positives: 2, recall: 0, aucPr: expect.closeTo((1 / 4 + 2 / 5) / 2) },
    aucPrDraws: null,
  });
});

test('the threshold is the one with the best F4', () => {
  expect(new AnswerKey([copy]).tune(scores)).toMatchObject({ threshold: 1, scores: { recall: 1, precision: 4 / 7 } });
});
