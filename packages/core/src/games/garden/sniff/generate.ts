import type { Random } from '../../../base/random.ts';
import { neighboursIn, smellsOf, spreadFrom, toGrid, type Grid } from '../lawn.ts';
import { oddsOf } from '../odds.ts';
import { scatter } from '../scatter.ts';
import type { GardenSetup } from '../types.ts';
import { deduce, type Grade } from './deduce.ts';
import { knowledgeOf, notePoo } from './knowledge.ts';

interface Level {
  readonly side: number;
  readonly poos: number;
  readonly lives: number;
  /** The hardest reasoning that a garden may need, and must. */
  readonly grade: Grade;
  /** How many tiles start open. */
  readonly opening: number;
  /** The fewest rounds of reasoning, so that no garden falls open at a touch. */
  readonly rounds: number;
}

// Dailies are dealt from this table and this file's use of `random`. A change moves past dailies.
const LEVELS = {
  easy: { side: 8, poos: 13, lives: 3, grade: 1, opening: 12, rounds: 6 },
  normal: { side: 8, poos: 13, lives: 1, grade: 2, opening: 10, rounds: 8 },
  hard: { side: 10, poos: 24, lives: 1, grade: 3, opening: 14, rounds: 14 },
} satisfies Record<string, Level>;

/** A small patch around a 0 to start from, and single numbers dotted about the rest of the lawn. */
function chooseOpening(layout: Grid, level: Level, random: Random): string[] | undefined {
  const smells = smellsOf(layout);
  const zeros = [...smells.keys()].filter((at) => smells[at] === '0');
  if (zeros.length === 0) return undefined;
  const open = new Set(spreadFrom(random.pick(zeros), smells, neighboursIn(layout), () => true));
  if (open.size > level.opening) return undefined;
  const numbers = [...smells.keys()].filter((at) => smells[at] !== '0' && smells[at] !== 'x');
  while (open.size < level.opening) open.add(random.pick(numbers));
  const tiles = smells.map((smell, at) => (open.has(at) ? smell : '.'));
  return toGrid(tiles, level.side);
}

/** Plays as a careful person would, always by the easiest reasoning there is. */
function suitsLevel(layout: Grid, opening: Grid, clearRow: number, level: Level): boolean {
  const smells = smellsOf(layout);
  const knowledge = knowledgeOf(opening);
  const { tiles, neighbours } = knowledge;
  const grades: Grade[] = [];
  while (tiles.slice((clearRow - 1) * level.side, clearRow * level.side).includes('.')) {
    const round = deduce(knowledge, level.grade);
    if (!round) return false;
    grades.push(round.grade);
    for (const deduction of round.found) {
      notePoo(knowledge, deduction);
      for (const step of deduction.clean) {
        const opened = spreadFrom(step, smells, neighbours, (at) => tiles[at] === '.');
        for (const at of opened) tiles[at] = smells[at] ?? '.';
      }
    }
  }
  return grades.length >= level.rounds && grades.includes(level.grade);
}

/** A line of boots draws the eye, whatever the odds say. */
const showsPath = (opening: Grid, clearRow: number): boolean =>
  (opening[clearRow - 1] ?? '').replaceAll('.', '').length > 3;

/** Four rows or more could be the clear one, and a bet on any of them would more likely lose. */
function keepsItsSecret(opening: Grid, { poos }: Level): boolean {
  const rows = oddsOf(opening, poos)?.clearRow ?? [];
  return rows.filter((chance) => chance > 0).length >= 4 && rows.every((chance) => chance < 0.5);
}

/** Tries gardens until one can be crossed with no guess, by just the reasoning of its level. */
export function dealSniff(difficulty: keyof typeof LEVELS, random: Random): GardenSetup {
  const level = LEVELS[difficulty];
  // Chosen once: some rows make a solvable garden more often, and would otherwise be a good bet.
  const clearRow = random.below(level.side) + 1;
  for (;;) {
    const layout = scatter(level.side, level.poos, clearRow, random);
    const opening = chooseOpening(layout, level, random);
    if (!opening || showsPath(opening, clearRow)) continue;
    if (!suitsLevel(layout, opening, clearRow, level) || !keepsItsSecret(opening, level)) continue;
    const shown = opening.join('');
    const marked = Array.from(layout.join(''), (tile, at) => (shown[at] === '.' ? tile : 'o'));
    return { mode: 'sniff', lives: level.lives, layout: toGrid(marked, level.side) };
  }
}
