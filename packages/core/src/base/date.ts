const DAY = 86_400_000;

/** The date on the player's wall, as YYYY-MM-DD. */
export function localDate(now: Date): string {
  return fromDayNumber(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY);
}

// Dates are counted in UTC, where every day is the same length whatever the clocks do.
const dayNumber = (date: string): number => Date.parse(`${date}T00:00:00Z`) / DAY;
const fromDayNumber = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  fromDayNumber(dayNumber(date) + days);

/** Monday is 0. */
export const weekday = (date: string): number => (((dayNumber(date) + 3) % 7) + 7) % 7;

export function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text
  );
}
