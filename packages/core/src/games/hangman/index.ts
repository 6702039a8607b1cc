export { guessOf, lettered, partsDrawn, phase, tiles, used, type Tile } from './board.ts';
export { clueOf, dodgeTrail, spokenPattern, headingOf } from './captions.ts';
export { keyRows } from '../../base/words/key-rows.ts';
export { keyBeside } from './picker.ts';
export type { Event, Move, View } from './types.ts';
export { markedLetters } from './marks.ts';
export type { Parts } from './show.ts';
