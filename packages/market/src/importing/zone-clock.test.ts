import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, it } from 'vitest';
import { ZoneClock } from './zone-clock.js';

const local = (text: string) => ({ seconds: Date.parse(`${text}Z`) / 1000, nanoseconds: 0, offsetSeconds: undefined });

it.each([
  ['America/New_York', '2024-03-10'],
  ['America/New_York', '2024-11-03'],
  ['America/Sao_Paulo', '2018-11-04'],
  ['America/Sao_Paulo', '2018-02-18'],
  ['Australia/Lord_Howe', '2024-04-07'],
  ['Pacific/Kiritimati', '2024-01-01'],
])('agrees with Temporal in %s around %s', async (zone, day) => {
  const clock = new ZoneClock(zone);
  const property = fc.property(fc.integer({ min: -300, max: 300 }), (step) => {
    const seconds = Date.parse(day) / 1000 + step * 601;
    const plain = Temporal.Instant.fromEpochMilliseconds(seconds * 1000)
      .toZonedDateTimeISO(zone)
      .toPlainDateTime();
    expect(clock.dateAt(seconds)).toBe(plain.toPlainDate().toString());
    const [earlier, later] = (['earlier', 'later'] as const).map((disambiguation) =>
      plain.toZonedDateTime(zone, { disambiguation }),
    );
    const convert = () => clock.utcSeconds(local(plain.toString()));
    if (earlier.equals(later)) expect(convert()).toBe(seconds);
    else expect(convert).toThrow(/happens twice/);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it('refuses local times that daylight saving skips or repeats', () => {
  const clock = new ZoneClock('America/New_York');
  expect(() => clock.utcSeconds(local('2024-03-10T02:30:00'))).toThrow(/02:30 does not exist in America\/New_York/);
  expect(() => clock.utcSeconds(local('2024-11-03T01:30:00'))).toThrow(/01:30 happens twice/);
});
