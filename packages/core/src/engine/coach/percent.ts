/** An estimate is never shown as a certainty. */
export const estimatedPercent = (odds: number): number =>
  Math.min(99, Math.max(1, Math.round(odds * 100)));

/** Only a certainty is ever called 0 or 100. */
export function percent(odds: number): number {
  if (odds <= 0 || odds >= 1) return odds <= 0 ? 0 : 100;
  return estimatedPercent(odds);
}
