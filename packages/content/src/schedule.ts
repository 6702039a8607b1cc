/** A frozen round of daily puzzles. It begins on `start`, and begins again when it runs out. */
export interface Schedule<Puzzle> {
  readonly start: string;
  readonly puzzles: readonly Puzzle[];
}

const MS_PER_DAY = 86_400_000;

/** Days since 1970-01-01. In UTC every day is equally long, so no time zone or clock change counts. */
function dayNumber(date: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(`${date}T00:00:00Z`) : NaN;
  // Some engines read 30 February as 2 March, so the date has to survive the way back.
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(date)) {
    throw new RangeError(`There is no date called ${date}.`);
  }
  return time / MS_PER_DAY;
}

/**
 * A date belongs to the latest schedule that had started by then, so adding one leaves earlier dates
 * alone. The first also runs backwards, for the dates before it. Schedules come oldest first.
 */
export function puzzleOn<Puzzle>(date: string, schedules: readonly Schedule<Puzzle>[]): Puzzle {
  const schedule = schedules.findLast(({ start }) => start <= date) ?? schedules[0];
  const puzzle = schedule?.puzzles.at(
    (dayNumber(date) - dayNumber(schedule.start)) % schedule.puzzles.length,
  );
  if (puzzle === undefined) throw new RangeError(`Nothing is scheduled for ${date}.`);
  return puzzle;
}
