/** A hero's place on the road, as shares of its length and of its breadth. */
export interface Place {
  readonly along: number;
  readonly row: number;
}

/**
 * Puts each hero as near to how far they have got (0 to 1) as the others allow. Nobody is hidden,
 * and nobody stands ahead of somebody in their row who has got further. Each takes up `width` of the road.
 */
export function march(progress: readonly number[], rows: number, width: number): Place[] {
  const order = progress.map((far, at) => ({ far, at })).sort((a, b) => b.far - a.far);
  const places: Place[] = [];
  const last = new Map<number, number>();
  for (const [rank, { far, at }] of order.entries()) {
    const row = progress.length <= rows ? at : rank % rows;
    const behind = Math.floor((order.length - 1 - rank) / rows) * width;
    const along = Math.min(Math.max(far * (1 - width), behind), (last.get(row) ?? 1) - width);
    last.set(row, along);
    places[at] = { along, row };
  }
  return places;
}
