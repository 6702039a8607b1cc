import type { Random } from '../../../base/random.ts';
import { neighboursIn, smellsOf, spreadFrom, toGrid, widthOf, type Grid } from '../lawn.ts';
import { deduce, type Grade } from './deduce.ts';
import { knowledgeOf, notePoo } from './knowledge.ts';

/** What a careful person sees of a lawn once they have reasoned all that they can from these tiles. */
function reasonedFrom(open: ReadonlySet<number>, layout: Grid, grade: Grade): readonly string[] {
  const smells = smellsOf(layout);
  const start = smells.map((smell, at) => (open.has(at) ? smell : '.'));
  const knowledge = knowledgeOf(toGrid(start, widthOf(layout)));
  const { tiles } = knowledge;
  for (let round; (round = deduce(knowledge, grade));) {
    for (const deduction of round.found) {
      notePoo(knowledge, deduction);
      for (const step of deduction.clean) {
        const opened = spreadFrom(step, smells, neighboursIn(layout), (at) => tiles[at] === '.');
        for (const at of opened) tiles[at] = smells[at] ?? '.';
      }
    }
  }
  return tiles;
}

/** Opens tiles of a player's lawn, off its clear row, until it can be crossed with no guess or there are no more. */
export function openUp(layout: Grid, grade: Grade, random: Random): string[] {
  const [all, width] = [layout.join(''), widthOf(layout)];
  const clearRow = layout.findIndex((row) => !row.includes('x'));
  const isOnTheWay = (at: number): boolean => Math.floor(at / width) === clearRow;
  const open = new Set<number>();
  for (;;) {
    const tiles = reasonedFrom(open, layout, grade);
    const hidden = [...tiles.keys()].filter((at) => tiles[at] === '.' && all[at] === '.');
    const aside = hidden.filter((at) => !isOnTheWay(at));
    if (!hidden.some(isOnTheWay) || aside.length === 0) break;
    open.add(random.pick(aside));
  }
  return toGrid(
    Array.from(all, (tile, at) => (open.has(at) ? 'o' : tile)),
    width,
  );
}
