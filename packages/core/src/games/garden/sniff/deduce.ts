import { cluesOf, rowOf, type Clue, type Deduction, type Knowledge } from './knowledge.ts';
import { suppositions } from './suppose.ts';

/** How hard a piece of reasoning is: one number at a time, two together, or "what if?". */
export type Grade = 1 | 2 | 3;

type Technique = (clues: readonly Clue[], knowledge: Knowledge) => Deduction[];

/** When every other row is known to be dirty, the one that is left is the way across. */
const lastRow: Technique = (_, knowledge) => {
  const { tiles, width, dirtyRows } = knowledge;
  if (dirtyRows.size !== tiles.length / width - 1) return [];
  const clean = [...tiles.keys()].filter(
    (at) => tiles[at] === '.' && !dirtyRows.has(rowOf(knowledge, at)),
  );
  return clean.length > 0 ? [{ reason: 'last-row', clues: [], clean, poo: [] }] : [];
};

/** A number has all of its poos already, or has just enough room for them. */
const singles: Technique = (clues) =>
  clues
    .filter(({ hidden, need }) => need === 0 || need === hidden.length)
    .map(({ at, hidden, need }) =>
      need === 0
        ? { reason: 'full', clues: [at], clean: hidden, poo: [] }
        : { reason: 'tight', clues: [at], clean: [], poo: hidden },
    );

/**
 * The tiles that two numbers share hold no more poo than the smaller one needs. If the other can
 * then be met only by filling all of its own tiles, the shared tiles use the smaller one up.
 */
const pairs: Technique = (clues) => {
  const found: Deduction[] = [];
  for (const small of clues) {
    for (const large of clues) {
      if (large === small || large.need < small.need) continue;
      const poo = large.hidden.filter((at) => !small.hidden.includes(at));
      if (poo.length !== large.need - small.need) continue;
      const clean = small.hidden.filter((at) => !large.hidden.includes(at));
      if (clean.length + poo.length === 0) continue;
      found.push({ reason: 'pair', clues: [small.at, large.at], clean, poo });
    }
  }
  return found;
};

/** A number that cannot fit its poos into the other rows rules a row out. */
const dirtyRows: Technique = (clues, knowledge) =>
  clues.flatMap(({ at, hidden, need }) => {
    const rows = hidden.map((other) => rowOf(knowledge, other));
    return [...new Set(rows)]
      .filter((row) => !knowledge.dirtyRows.has(row))
      .filter((row) => rows.filter((other) => other !== row).length < need)
      .map((dirtyRow) => ({ reason: 'dirty-row', clues: [at], clean: [], poo: [], dirtyRow }));
  });

const TECHNIQUES: Record<Grade, readonly Technique[]> = {
  1: [lastRow, singles],
  2: [pairs, dirtyRows],
  3: [suppositions],
};

/**
 * All that follows in one go from the easiest reasoning that yields anything, up to `limit`.
 * Knowing more never spoils a technique, so a garden that can be solved from its opening can be
 * solved from wherever a player has wandered to.
 */
export function deduce(
  knowledge: Knowledge,
  limit: Grade,
): { grade: Grade; found: Deduction[] } | undefined {
  const clues = cluesOf(knowledge);
  for (const grade of ([1, 2, 3] as const).slice(0, limit)) {
    const found = TECHNIQUES[grade].flatMap((technique) => technique(clues, knowledge));
    if (found.length > 0) return { grade, found };
  }
  return undefined;
}
