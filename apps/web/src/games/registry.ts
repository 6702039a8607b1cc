import type { ReactNode } from 'react';

/** A game's board and controls. A game that is not listed plays on the generic screen. */
export const screens: Readonly<
  Record<string, () => Promise<{ Screen: (props: never) => ReactNode }>>
> = {
  hangman: () => import(/* webpackChunkName: "hangman" */ './hangman/screen.tsx'),
  // ---
  garden: () => import(/* webpackChunkName: "garden" */ './garden/screen.tsx'),
  // ---
  simon: () => import(/* webpackChunkName: "simon" */ './simon/screen.tsx'),
  // ---
  legend: () => import(/* webpackChunkName: "legend" */ './legend/screen.tsx'),
  // ---
  spell: () => import(/* webpackChunkName: "spell" */ './spell/screen.tsx'),
};
