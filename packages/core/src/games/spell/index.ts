export { createDesk, type Desk } from './desk.ts';
export { keyRowsOf } from './key-rows.ts';
export { lettersOf } from './letters.ts';
export { isAlike, type Mark } from './marking.ts';
export { headingOf, helpWith, starsOf, tallyOf } from './narration.ts';
export type { Event, Move, Standing, Verdict, View } from './types.ts';
export type { Parts } from './show.ts';
export type { MeadowBlock, Plant, Visitor } from './path/meadow.ts';
