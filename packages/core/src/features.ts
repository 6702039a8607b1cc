// Every game and feature: one folder each, and one line here. `shell/feature.ts` says what they may do.
export { hangman } from './games/hangman/feature.ts';
export { garden } from './games/garden/feature.ts';
export { simon } from './games/simon/feature.ts';
export { legend } from './games/legend/feature.ts';
export { spell } from './games/spell/feature.ts';
export { lists } from './lists/feature.ts';
export { school } from './school/feature.ts';
export { pupils } from './school/pupil/feature.ts';
export { classes } from './school/teacher/feature.ts';
export { rooms } from './rooms/feature.ts';
