// The games and features with a look of their own. Any other game plays on the generic screen,
// with dice on its box, and any other feature's pages are plain sheets.
export { hangman } from './games/hangman/feature.ts';
export { garden } from './games/garden/feature.ts';
export { simon } from './games/simon/feature.ts';
export { legend } from './games/legend/feature.ts';
export { spell } from './games/spell/feature.ts';
export { lists } from './lists/feature.ts';
export { school } from './school/feature.ts';
export { pupils } from './school/pupil/feature.ts';
export { rooms } from './rooms/feature.ts';
