// A second opinion on Sniff gardens. It shares no code with the generator and knows none of its
// techniques: it calls a tile safe only when a search finds no way to put a poo there.

interface Sum {
  tiles: number[];
  poos: number;
}

function sumsOf(rows: readonly string[]): Sum[] {
  const width = rows[0].length;
  return [...rows.join('')].flatMap((shown, at) => {
    if (!/\d/.test(shown)) return [];
    const near = (other: number) =>
      Math.abs((other % width) - (at % width)) <= 1 &&
      Math.abs(Math.floor(other / width) - Math.floor(at / width)) <= 1;
    return [{ tiles: hiddenIn(rows).filter(near), poos: Number(shown) }];
  });
}

const hiddenIn = (rows: readonly string[]) =>
  [...rows.join('')].flatMap((shown, at) => (shown === '.' ? [at] : []));

/** Whether the sums that these choices touch, and those that they touch in turn, can all be met. */
function canBeMet(sums: Sum[], chosen: Map<number, number>): boolean {
  let tightest: number[] | undefined;
  let least = Infinity;
  for (const { tiles, poos } of sums) {
    const free = tiles.filter((at) => !chosen.has(at));
    const placed = tiles.filter((at) => chosen.get(at) === 1).length;
    if (placed > poos || placed + free.length < poos) return false;
    if (free.length === 0 || free.length === tiles.length) continue;
    const forced = placed === poos || placed + free.length === poos;
    const slack = forced ? 0 : free.length;
    if (slack < least) [tightest, least] = [free, slack];
  }
  if (!tightest) return true;
  return [0, 1].some((poo) => canBeMet(sums, new Map(chosen).set(tightest[0], poo)));
}

const tilesOfRow = (rows: readonly string[], row: number) =>
  hiddenIn(rows).filter((at) => Math.floor(at / rows[0].length) === row);

/** The hidden tiles, numbered in reading order, that cannot hold a poo. */
export function provablySafe(rows: readonly string[]): number[] {
  const sums = sumsOf(rows);
  const hopeful = [...rows.keys()].filter((row) =>
    canBeMet(sums, new Map(tilesOfRow(rows, row).map((at) => [at, 0]))),
  );
  if (hopeful.length === 1) return tilesOfRow(rows, hopeful[0]);
  return hiddenIn(rows).filter((at) => !canBeMet(sums, new Map([[at, 1]])));
}

/**
 * The tiles that are safe to someone who weighs only `together` numbers at a time (1 or 2),
 * remembers the poos that this finds, and rules out the rows that must hold one.
 */
export function simplySafe(rows: readonly string[], together: 1 | 2): number[] {
  const sums = sumsOf(rows).filter(({ tiles }) => tiles.length > 0);
  const overlap = (a: Sum, b: Sum) => a.tiles.some((at) => b.tiles.includes(at));
  const groups = sums.flatMap((a) =>
    together === 1 ? [[a]] : sums.filter((b) => overlap(a, b)).map((b) => [a, b]),
  );
  const known = new Map<number, number>();
  for (let size = -1; size < known.size;) {
    size = known.size;
    for (const group of groups) {
      for (const at of group[0].tiles.filter((tile) => !known.has(tile))) {
        const ways = [0, 1].filter((poo) => canBeMet(group, new Map(known).set(at, poo)));
        if (ways.length === 1) known.set(at, ways[0]);
      }
    }
  }
  const hopeful = [...rows.keys()].filter((row) => {
    const tiles = tilesOfRow(rows, row);
    if (tiles.some((at) => known.get(at) === 1)) return false;
    const cleared = new Map([...known, ...tiles.map((at) => [at, 0] as const)]);
    return together === 1 || sums.every((sum) => canBeMet([sum], cleared));
  });
  if (hopeful.length === 1) return tilesOfRow(rows, hopeful[0]);
  return [...known.keys()].filter((at) => known.get(at) === 0);
}

/** Every layout that fits the rules and the tiles on show, one by one. For tiny gardens. */
export function everyLayout(rows: readonly string[], poos: number): string[][] {
  const width = rows[0].length;
  const shown = [...rows.join('')];
  const hidden = hiddenIn(rows);
  const layouts: string[][] = [];
  const fits = (tiles: string[]) =>
    shown.every((face, at) => {
      const near = tiles.filter(
        (tile, other) =>
          tile === 'x' &&
          Math.abs((other % width) - (at % width)) <= 1 &&
          Math.abs(Math.floor(other / width) - Math.floor(at / width)) <= 1,
      );
      return !/\d/.test(face) || near.length === Number(face);
    });
  const place = (tiles: string[], from: number, left: number) => {
    for (let i = from; left > 0 && i < hidden.length; i++) {
      place(tiles.with(hidden[i], 'x'), i + 1, left - 1);
    }
    if (left > 0) return;
    const layout = rows.map((_, row) => tiles.slice(row * width, (row + 1) * width).join(''));
    const clear = layout.filter((row) => !row.includes('x'));
    if (clear.length === 1 && fits(tiles)) layouts.push(layout);
  };
  const found = shown.map((face) => (face === 'x' ? 'x' : '.'));
  place(found, 0, poos - found.filter((tile) => tile === 'x').length);
  return layouts;
}
