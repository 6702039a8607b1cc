import type { Clue, Deduction } from './knowledge.ts';

/** How far a "what if?" is followed. Much further, and nobody could hold it in their head. */
const ROUNDS = 3;

interface Imagined {
  readonly poo: boolean;
  /** The numbers that led here. */
  readonly trail: readonly number[];
}

/** Follows one supposition. If it breaks a number, gives that number and those on the way to it. */
function refute(
  start: number,
  poo: boolean,
  touching: ReadonlyMap<number, readonly Clue[]>,
): number[] | undefined {
  const imagined = new Map<number, Imagined>([[start, { poo, trail: [] }]]);
  let changed = [start];
  for (let round = 0; round <= ROUNDS; round++) {
    const forced = new Map<number, Imagined>();
    for (const clue of new Set(changed.flatMap((at) => touching.get(at) ?? []))) {
      const settled = clue.hidden.flatMap((at) => imagined.get(at) ?? []);
      const room = clue.hidden.length - settled.length;
      const need = clue.need - settled.filter((tile) => tile.poo).length;
      if (need > 0 && need < room) continue;
      const trail = [clue.at, ...settled.flatMap((tile) => tile.trail)];
      if (need < 0 || need > room) return [...new Set(trail)];
      for (const at of clue.hidden) if (!imagined.has(at)) forced.set(at, { poo: need > 0, trail });
    }
    for (const [at, tile] of forced) imagined.set(at, tile);
    changed = [...forced.keys()];
  }
  return undefined;
}

/** Tiles that are settled because the opposite would soon make some number wrong. */
export function suppositions(clues: readonly Clue[]): Deduction[] {
  const touching = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const at of clue.hidden) touching.set(at, [...(touching.get(at) ?? []), clue]);
  }
  return [...touching.keys()].flatMap((at): Deduction[] => {
    const notPoo = refute(at, true, touching);
    if (notPoo) return [{ reason: 'suppose', clues: notPoo, clean: [at], poo: [] }];
    const notClean = refute(at, false, touching);
    return notClean ? [{ reason: 'suppose', clues: notClean, clean: [], poo: [at] }] : [];
  });
}
