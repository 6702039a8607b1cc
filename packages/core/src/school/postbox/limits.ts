// What the server takes. docs/hosting.md states these, so change both together.
const [KB, MB] = [1000, 1_000_000];

/** Under nginx's usual limit, so that a proxy needs no setting. */
export const MAX_REQUEST = MB;

// Before encryption.
export const MAX_HAND_IN = 256 * KB;
export const MAX_RECORDING = 4 * MB;
/** A longer recording travels in pieces. */
export const PIECE = 512 * KB;

// As the server keeps them, which is a third larger.
export const MAX_BODY = 700 * KB;
export const MAX_HAND_IN_BODY = 345 * KB;
export const MAX_DESK = 64 * KB;
export const CLASS_QUOTA = { bytes: 200 * MB, count: 50_000 };
export const CARD_QUOTA = { bytes: 8 * MB, count: 5000 };

/** For a class, with those that have been replaced. */
export const MAX_CARDS = 1000;
/** The most entries, desks or parcels in a request or in its answer. */
export const BATCH = 100;

export const DAY_MS = 86_400_000;
export const LIFETIME_MS = 400 * DAY_MS;

/** Splits things into requests. One that is too large for any request is left in one of its own. */
export function batches<T>(things: readonly T[], sizeOf: (thing: T) => number): T[][] {
  const all: T[][] = [];
  let size = Infinity;
  for (const thing of things) {
    size += sizeOf(thing);
    if (size > MAX_BODY || all.at(-1)?.length === BATCH) {
      all.push([]);
      size = sizeOf(thing);
    }
    all.at(-1)?.push(thing);
  }
  return all;
}
