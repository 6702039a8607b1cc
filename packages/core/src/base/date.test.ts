import { afterEach, expect, test, vi } from 'vitest';
import { addDays, isDate, localDate, weekday } from './date.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/New_York', '2026-03-09T04:30:00Z', '2026-03-09'],
  ['America/New_York', '2026-03-09T03:30:00Z', '2026-03-08'],
  ['America/New_York', '2026-11-02T04:30:00Z', '2026-11-01'],
  ['Pacific/Kiritimati', '2026-03-08T10:30:00Z', '2026-03-09'],
])('in %s, %s falls on %s, whatever the clocks have just done', (zone, moment, date) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date(moment))).toBe(date);
});

test('days count across months, leap years and the start of the calendar', () => {
  expect([addDays('2028-02-28', 1), addDays('2026-01-01', -1)]).toEqual([
    '2028-02-29',
    '2025-12-31',
  ]);
  expect([weekday('2026-03-09'), weekday('1969-12-28')]).toEqual([0, 6]);
});

test('only a real date is a date', () => {
  expect(['2026-03-09', '2026-02-30', '2026-13-01', '2026-3-9', ''].filter(isDate)).toEqual([
    '2026-03-09',
  ]);
});
