import { createHash } from 'node:crypto';

/** The days of a round, and the days in which no word may return. A round is longer than those. */
export const LONG_ROUND = { days: 400, rest: 366 };
/** For a language whose words come from CLDR, as it has fewer. */
export const SHORT_ROUND = { days: 160, rest: 120 };
const YEAR = 366;

/** A long name gives itself away by its shape, and a very short word is all luck. */
const makesAPuzzle = (word) => word.length >= 4 && word.length <= 14;

/**
 * Draws a round of daily puzzles, in which the categories take turns while they have words left.
 * `lastYear` holds the words of the days before it, yesterday's first, and none returns before its rest.
 */
export function drawRound(categories, seed, lastYear, { days, rest } = LONG_ROUND) {
  const lot = ([key]) => createHash('sha256').update(`${seed} ${key}`).digest('hex');
  const decks = categories.map(([category, rows]) =>
    rows
      .filter(([, word]) => makesAPuzzle(word))
      .sort((a, b) => (lot(a) < lot(b) ? -1 : 1))
      .map((row) => [category, ...row]),
  );
  // Capitals are folded roughly (İ and I alike), which can only hold back a word too many.
  const fold = (word) => word.toUpperCase().replaceAll('İ', 'I');
  const freeFrom = new Map(lastYear.map((word, i) => [fold(word), rest - 1 - i]).reverse());

  return Array.from({ length: days }, (_, day) => {
    const turn = day % decks.length;
    const deck = [...decks.slice(turn), ...decks.slice(0, turn)].flat();
    const puzzle = deck.find(([, , word]) => (freeFrom.get(fold(word)) ?? 0) <= day);
    if (!puzzle) throw new Error(`The lists have too few words for ${days} different days.`);
    freeFrom.set(fold(puzzle[2]), Infinity);
    return puzzle;
  });
}

/** The words of the year before `start`, yesterday's first, if `schedule` ran for all of it. */
export function yearBefore(start, schedule) {
  const elapsed = (Date.parse(start) - Date.parse(schedule.start)) / 86_400_000;
  const { puzzles } = schedule;
  return Array.from({ length: YEAR }, (_, i) => puzzles.at((elapsed - 1 - i) % puzzles.length)[2]);
}
