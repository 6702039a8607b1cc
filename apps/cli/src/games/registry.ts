import type { BoardModule } from '../kit/board.ts';
import * as generic from './generic.tsx';

/** Games with a screen of their own. Any other game plays on the generic one. */
const boards: Readonly<Record<string, () => Promise<unknown>>> = {
  hangman: () => import('./hangman/board.tsx'),

  garden: () => import('./garden/board.tsx'),

  simon: () => import('./simon/board.tsx'),

  legend: () => import('./legend/board.tsx'),

  spell: () => import('./spell/board.tsx'),
};

/** A board is only ever given frames of its own game, so it may name that game's types. */
export async function loadBoard(game: string): Promise<BoardModule> {
  return ((await boards[game]?.()) as BoardModule | undefined) ?? generic;
}
