import { neighboursIn, widthOf, type Grid, type Neighbours } from '../lawn.ts';

/** What a solver has seen and worked out so far. It is a scratch pad, changed in place. */
export interface Knowledge {
  readonly width: number;
  readonly neighbours: Neighbours;
  /** `.` not known, `x` poo, a digit for a clue, and `o` for clean with no clue showing. */
  readonly tiles: string[];
  /** Rows, from 0, that must hold a poo even though its tile may not be known. */
  readonly dirtyRows: Set<number>;
}

/** A number with unknown tiles around it, exactly `need` of which hold poo. */
export interface Clue {
  readonly at: number;
  readonly hidden: readonly number[];
  readonly need: number;
}

export interface Deduction {
  readonly reason: 'full' | 'tight' | 'last-row' | 'pair' | 'dirty-row' | 'suppose';
  /** The numbers that it rests on. The one that settles it comes first. */
  readonly clues: readonly number[];
  readonly clean: readonly number[];
  readonly poo: readonly number[];
  readonly dirtyRow?: number;
}

export const rowOf = ({ width }: Knowledge, at: number): number => Math.floor(at / width);

export function knowledgeOf(tiles: Grid): Knowledge {
  return {
    width: widthOf(tiles),
    neighbours: neighboursIn(tiles),
    tiles: tiles.join('').split(''),
    dirtyRows: new Set(tiles.flatMap((row, index) => (row.includes('x') ? [index] : []))),
  };
}

export function cluesOf({ tiles, neighbours }: Knowledge): Clue[] {
  const clues: Clue[] = [];
  tiles.forEach((tile, at) => {
    if (tile === '.' || tile === 'x' || tile === 'o') return;
    const hidden: number[] = [];
    let need = Number(tile);
    for (const other of neighbours[at] ?? []) {
      if (tiles[other] === '.') hidden.push(other);
      else if (tiles[other] === 'x') need--;
    }
    if (hidden.length > 0) clues.push({ at, hidden, need });
  });
  return clues;
}

/** Notes where a deduction puts poo. What its clean tiles show is learnt only by stepping. */
export function notePoo(knowledge: Knowledge, { poo, dirtyRow }: Deduction): void {
  if (dirtyRow !== undefined) knowledge.dirtyRows.add(dirtyRow);
  for (const at of poo) {
    knowledge.tiles[at] = 'x';
    knowledge.dirtyRows.add(rowOf(knowledge, at));
  }
}
