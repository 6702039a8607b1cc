import { createElement, type ReactNode } from 'react';

/** The picture on each game's box. A game that is not listed gets a pair of dice. */
const pictures: Readonly<Record<string, () => Promise<{ Picture: () => ReactNode }>>> = {
  // hangman: () => import(/* webpackChunkName: "pictures" */ './hangman/picture.tsx'),
  // ---
  // garden: () => import(/* webpackChunkName: "pictures" */ './garden/picture.tsx'),
  // ---
  // simon: () => import(/* webpackChunkName: "pictures" */ './simon/picture.tsx'),
  // ---
  // legend: () => import(/* webpackChunkName: "pictures" */ './legend/picture.tsx'),
};

export async function drawPicture(game: string): Promise<ReactNode> {
  const load = pictures[game] ?? (() => import('./generic/picture.tsx'));
  return createElement((await load()).Picture);
}
