import { createHash } from 'node:crypto';

/** Days in a round. It is longer than a leap year, so the round itself repeats nothing too soon. */
const ROUND = 400;
const YEAR = 366;

/** A long name gives itself away by its shape, and a very short word is all luck. */
const makesAPuzzle = (word) => word.length >= 4 && word.length <= 14;

/**
 * Draws a round of daily puzzles, in which the categories take turns. `lastYear` holds the words of
 * the days before it, yesterday's first, and none of them returns until a year has passed.
 */
export function drawRound(categories, seed, lastYear) {
  const lot = ([key]) => createHash('sha256').update(`${seed} ${key}`).digest('hex');
  const decks = categories.map(([category, rows]) =>
    rows
      .filter(([, word]) => makesAPuzzle(word))
      .sort((a, b) => (lot(a) < lot(b) ? -1 : 1))
      .map((row) => [category, ...row]),
  );
  // Capitals are folded roughly (İ and I alike), which can only hold back a word too many.
  const fold = (word) => word.toUpperCase().replaceAll('İ', 'I');
  const freeFrom = new Map(lastYear.map((word, i) => [fold(word), YEAR - 1 - i]).reverse());

  return Array.from({ length: ROUND }, (_, day) => {
    const deck = decks[day % decks.length];
    const puzzle = deck.find(([, , word]) => (freeFrom.get(fold(word)) ?? 0) <= day);
    if (!puzzle) throw new Error(`The lists have too few words for ${ROUND} different days.`);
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
