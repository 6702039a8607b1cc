export { guessOf, LONGEST, partsDrawn, phase, SHORTEST, tiles, used, type Tile } from './board.ts';
export { clueOf, dodgeTrail, topicOf } from './captions.ts';
export type { Event, Move, View } from './types.ts';
