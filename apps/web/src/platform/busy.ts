let waits = 0;

/**
 * Marks the page as `data-busy` until some work is done. The mark goes on at once, as a busy page runs
 * its timers late. The style sheet holds the sign back, so that quick work does not flicker.
 */
export function showBusy<Result>(work: Promise<Result>): Promise<Result> {
  const count = (more: number): boolean =>
    document.body.toggleAttribute('data-busy', (waits += more) > 0);
  count(1);
  return work.finally(() => count(-1));
}
