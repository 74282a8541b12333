import { expect, test } from 'vitest';
import { departuresFromPaper } from './departures.js';
import { settingsWith } from './study.fixture.js';

const underPreset = (spec) => departuresFromPaper(settingsWith({ preset: 'paper', ...spec }));

test('the preset leaves the departures that no setting removes', () => {
  const text = underPreset({}).join(' ');
  for (const topic of [/test part last/, /chosen on validation/, /padding/, /LSTM's size/, /rises and then falls/]) {
    expect(text).toMatch(topic);
  }
  expect(text).not.toMatch(/stretches|epochs|mirrors|offset|broker/i);
});

test('a run stored with no word on the outlook reads as one without it', () => {
  const settings = settingsWith({ learnOutlook: false });
  expect(departuresFromPaper({ ...settings, learnOutlook: undefined })).toEqual(departuresFromPaper(settings));
});

test.each([
  [{ inputs: 'relative' }, /distances from the mid/],
  [{ regime: 'stretch' }, /stretches/],
  [{ label: 'forward' }, /present one/],
  [{ horizons: [30] }, /horizon is 30/],
  [{ levels: 5 }, /level 5/],
  [{ epochs: 3 }, /3 epochs.*50/],
  [{ patience: 2 }, /ends early/],
  [{ maxSeconds: 60 }, /60 seconds/],
  [{ mirror: true }, /swapped/],
  [{ learnOutlook: true }, /several horizons/],
  [{ tuneOffset: true }, /offset/],
  [{ models: ['broker-id'], brokerSlots: 20 }, /40 broker slots/],
  [{ models: ['broker-id'], embeddingWidth: 64 }, /64 wide/],
  [{ models: ['broker-id'], queueLagMs: 5 }, /5 ms/],
])('%j adds one sentence', (spec: any, sentence) => {
  const before = underPreset({ models: spec.models });
  expect(underPreset(spec).filter((each) => !before.includes(each))).toEqual([expect.stringMatching(sentence)]);
});
