import { expect, test } from 'vitest';
import { strandingOf } from './stranding.js';

const worker = (name, verdicts, state = 'online', silentSeconds = 0): any => ({
  name,
  verdicts,
  state,
  silentSeconds,
  devices: [{}],
});
const laptop = worker('laptop', { cuda: 'No GPU.' });

test('a job waits for a worker that can do it, has yet to try, or is expected back', () => {
  expect(strandingOf('cuda', [laptop, worker('gpu', { cuda: null })])).toBeUndefined();
  expect(strandingOf('cuda', [laptop, worker('gpu', {})])).toBeUndefined();
  expect(strandingOf('cuda', [laptop, worker('gpu', { cuda: null }, 'lost', 600)])).toEqual({
    isHopeless: false,
    reason: expect.stringContaining('gpu could'),
  });
  expect(strandingOf('cpu', [{ ...laptop, devices: [] }])).toMatchObject({ isHopeless: false });
});

test('a job that all refuse is hopeless once the last that could do it is long gone', () => {
  expect(strandingOf('cuda', [laptop, worker('gpu', { cuda: null }, 'lost', 4000)])).toEqual({
    isHopeless: true,
    reason: 'No worker can run this. On laptop: No GPU.',
  });
});

test('the hours in which the database was away are not held against a worker', () => {
  const workers = [laptop, worker('gpu', { cuda: null }, 'lost', 9000)];
  expect(strandingOf('cuda', workers, 5)).toMatchObject({ isHopeless: false });
  expect(strandingOf('cuda', workers, 4000)).toMatchObject({ isHopeless: true });
});
