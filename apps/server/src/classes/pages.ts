import { BATCH, MAX_BODY } from '@parlour/core/postbox-server';

/** As many rows as one answer holds, and at least one. Sizes are read first, so memory holds no more. */
export function firstThatFit<Row extends { size: number }>(rows: readonly Row[]): Row[] {
  let total = 0;
  return rows.slice(0, BATCH).filter(({ size }, at) => (total += size) <= MAX_BODY || at === 0);
}
