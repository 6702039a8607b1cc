export { guessOf, partsDrawn, phase, tiles, used, type Tile } from './board.ts';
export { clueOf, dodgeTrail, spokenPattern, headingOf } from './captions.ts';
export { keyBeside, keyRows } from './picker.ts';
export type { Event, Move, View } from './types.ts';
export { markedLetters } from './marks.ts';
