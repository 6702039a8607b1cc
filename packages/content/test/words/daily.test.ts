import { CATEGORIES } from '@parlour/core';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { screen } from '../../scripts/blocklist.js';
import { drawRound, yearBefore } from '../../scripts/draw.js';
import { readCategories, readSchedules } from '../../scripts/words.js';
import { content } from '../../src/index.ts';
import { puzzleOn } from '../../src/schedule.ts';
import { canBeWon, lettersOf } from './faults.ts';
import { everyLanguage, languages, namedLanguages } from './languages.ts';

const datesFrom = (start, count) =>
  Array.from({ length: count }, (_, day) =>
    new Date(Date.parse(start) + day * 86_400_000).toISOString().slice(0, 10),
  );

/** The words that come twice within so many days. */
const tooSoon = (words, days = 366) =>
  words.filter((word, day) => words.slice(day + 1, day + days).includes(word));

const checksumOf = ({ puzzles }) =>
  createHash('sha256')
    .update(puzzles.map((row) => row.slice(0, 3).join(' ')).join('\n'))
    .digest('hex')
    .slice(0, 12);

// These are promises to players. If one fails, restore the schedule: never change the test.
test.each([
  ['en', ['mushroom', 'scales', 'potato'], '489b2d7ac78f'],
  ['de', ['Kirsche', 'Leuchtturm', 'Pfirsich'], '23694457e9a7'],
  ['es', ['nuez', 'ventana', 'pepino'], 'e31effea7783'],
  ['fr', ['lentille', 'pelle', 'courgette'], '39137ab16a5c'],
  ['ru', ['авокадо', 'пальто', 'клубника'], 'addb7a2f610b'],
  ['tr', ['çorba', 'kürek', 'üzüm'], '6d6dcce880c3'],
])('the first %s schedule never changes', async (tag, golden, checksum) => {
  const dates = ['1999-12-31', '2026-03-09', '2026-12-25'];
  const puzzles = await Promise.all(dates.map((date) => content.dailyWord(tag, date)));
  expect(puzzles.map(({ word }) => word)).toEqual(golden);

  const [first] = readSchedules(tag);
  expect(first.start).toBe('2026-01-01');
  expect(checksumOf(first)).toBe(checksum);
});

const goldenRounds = JSON.parse(readFileSync(new URL('../golden/rounds.json', import.meta.url)));

test.each(Object.entries(goldenRounds))('the first %s schedule never changes', (tag, checksum) => {
  const [first] = readSchedules(tag);
  expect([first.start, checksumOf(first)]).toEqual(['2026-01-01', checksum]);
});

test.each(namedLanguages)('$name repeats no daily word within 120 days', async ({ tag }) => {
  const puzzles = await Promise.all(
    datesFrom('2026-01-01', 300).map((date) => content.dailyWord(tag, date)),
  );
  expect(
    tooSoon(
      puzzles.map(({ word }) => word),
      120,
    ),
  ).toEqual([]);
  expect(puzzles.filter(({ picture }) => !picture)).toEqual([]);
});

describe.each(languages)('$name', ({ tag, alphabet }) => {
  const schedules = readSchedules(tag);

  test('repeats no daily word within a year, as a round ends or a schedule begins', () => {
    const words = schedules.map(({ start }) =>
      datesFrom(`${start.slice(0, 4) - 2}-01-01`, 5 * 366).map((date) =>
        lettersOf(puzzleOn(date, schedules)[2], alphabet),
      ),
    );
    expect(words.flatMap((round) => tooSoon(round))).toEqual([]);
    expect(new Set(words.flat()).size).toBeGreaterThanOrEqual(366);
  });
});

describe.each(everyLanguage)('$name', ({ tag, alphabet }) => {
  const schedules = readSchedules(tag);

  test('schedules only words that have a category, can be won and are fit for a child', () => {
    const unfitIn = screen(tag);
    const isSound = ([category, , word, hint = '']) =>
      CATEGORIES.includes(category) &&
      canBeWon(word, alphabet) &&
      [word, hint].flatMap(unfitIn).length === 0;
    expect(schedules.flatMap(({ puzzles }) => puzzles).filter((row) => !isSound(row))).toEqual([]);
  });
});

describe('a schedule', () => {
  const first = { start: '2024-02-28', puzzles: ['a', 'b', 'c'] };
  const week = (schedules) => datesFrom('2024-02-26', 7).map((date) => puzzleOn(date, schedules));

  test('moves on a puzzle a day, on leap days too, and runs backwards before its start', () => {
    expect(week([first]).join('')).toBe('bcabcab');
  });

  test('leaves the dates before it alone', () => {
    expect(week([first, { start: '2024-03-02', puzzles: ['x', 'y'] }]).join('')).toBe('bcabcxy');
  });

  test.each(['0000-01-01', '1969-12-31', '9999-12-31'])('has a puzzle for %s', (date) => {
    expect(first.puzzles).toContain(puzzleOn(date, [first]));
  });

  test.each(['', 'today', '2026-02-30', '2026-13-01', '2026-1-1', '2026-01-01T10:00'])(
    'refuses the date “%s”',
    (date) => {
      expect(() => puzzleOn(date, [first])).toThrow('There is no date');
    },
  );

  test('when drawn to follow another, holds back that one’s last year of words', () => {
    const [old] = readSchedules('en');
    const start = '2028-05-17';
    const repeatsAfter = (lastYear) => {
      const next = { start, puzzles: drawRound(readCategories('en'), start, lastYear) };
      return tooSoon(datesFrom('2027-01-01', 1500).map((date) => puzzleOn(date, [old, next])[2]));
    };
    expect(repeatsAfter(yearBefore(start, old))).toEqual([]);
    expect(repeatsAfter([])).not.toEqual([]);
  });

  test('cannot be drawn from too few words', () => {
    const few = [['animals', [['otter', 'otter', 'It swims.']]]];
    expect(() => drawRound(few, 'seed', [])).toThrow('too few words');
  });
});
