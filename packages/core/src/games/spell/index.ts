export { createDesk, type Desk } from './desk.ts';
export { keyRowsOf } from './key-rows.ts';
export { isAlike, lettersOf, type Mark } from './marking.ts';
export { adviceOn, headingOf, starsOf } from './narration.ts';
export type { Event, Move, Standing, Verdict, View } from './types.ts';
