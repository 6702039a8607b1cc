import { createElement, type ReactNode } from 'react';

interface Pictures {
  readonly Picture: () => ReactNode;
  /** Square pictures of the values that the game asks a player to choose from. */
  readonly emblems?: Readonly<Record<string, ReactNode>>;
}

/** The picture on each game's box. A game that is not listed gets a pair of dice. */
const pictures: Readonly<Record<string, () => Promise<Pictures>>> = {
  hangman: () => import(/* webpackChunkName: "pictures" */ './hangman/picture.tsx'),
  // ---
  garden: () => import(/* webpackChunkName: "pictures" */ './garden/picture.tsx'),
  // ---
  simon: () => import(/* webpackChunkName: "pictures" */ './simon/picture.tsx'),
  // ---
  legend: () => import(/* webpackChunkName: "pictures" */ './legend/picture.tsx'),
  // ---
  spell: () => import(/* webpackChunkName: "pictures" */ './spell/picture.tsx'),
};

export function loadPictures(game: string): Promise<Pictures> {
  return pictures[game]?.() ?? import('./generic/picture.tsx');
}

export async function drawPicture(game: string): Promise<ReactNode> {
  return createElement((await loadPictures(game)).Picture);
}
