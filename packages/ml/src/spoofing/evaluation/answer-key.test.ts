import { expect, test } from 'vitest';
import { AnswerKey } from './answer-key.js';

const rest = (value) => new Array(15).fill(value);

// Two manipulations, one at level 1 and one deeper, a look-alike, and one that no snapshot showed.
const copy: any = {
  episodeOf: Int32Array.of(0, 0, -1, -1, 1, 1, -1, 2, -1, -1, ...rest(-1)),
  labels: Uint8Array.of(1, 1, 0, 0, 1, 1, 0, 0, 0, 0, ...rest(0)),
  levelOf: Uint8Array.of(1, 1, 0, 0, 3, 4, 0, 1, 0, 0, ...rest(0)),
  episodes: [2, 2, 1, 0].map((ticks, at) => ({ ticks, isBenign: at === 2 })),
  seconds: 1800,
  original: { firstTick: 0, partTicks: 25 },
};
const scores = [Float32Array.of(9, 8, 7, 0, 2, 1, 0, 6, 0, 5, ...rest(0))];

test('a worked example', () => {
  const key = new AnswerKey([copy]);
  expect([key.episodes, key.hiddenEpisodes]).toEqual([2, 1]);
  expect(key.evaluate(scores, 5)).toMatchObject({
    ...{ events: 25, positives: 4, prevalence: 0.16, precision: 2 / 5, recall: 0.5 },
    aucPr: expect.closeTo((1 + 1 + 3 / 6 + 4 / 7) / 4),
    ...{ episodeRecall: 0.5, lookAlikesFlagged: 1 },
    deepLevels: { events: 23, positives: 2, recall: 0, aucPr: expect.closeTo((1 / 4 + 2 / 5) / 2) },
    aucPrDraws: null,
  });
});

test('the threshold is the one with the best F4', () => {
  expect(new AnswerKey([copy]).tune(scores)).toMatchObject({ threshold: 1, scores: { recall: 1, precision: 4 / 7 } });
});

test('false alarms are the alerts away from episodes, so flagging everything raises some', () => {
  const episodeOf = Int32Array.from({ length: 200 }, (_, tick) => (tick === 100 ? 0 : -1));
  const labels = Uint8Array.from(episodeOf, (episode) => episode + 1);
  const key = new AnswerKey([{ ...copy, episodeOf, labels, levelOf: labels }]);
  const falseAlarmsAt = (isFlagged) =>
    key.evaluate([Float32Array.from(labels, (_, tick) => Number(isFlagged(tick)))], 1).falseAlarmsPerHour / 2;
  expect(falseAlarmsAt((tick) => tick >= 76 && tick <= 124)).toBe(0);
  expect(falseAlarmsAt((tick) => [10, 11, 13, 100].includes(tick))).toBe(2);
  expect(falseAlarmsAt(() => true)).toBe(2);
});
