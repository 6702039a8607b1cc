export { GATE, noteOf, steer, type Cursor, type CursorKey } from './cursor.ts';
export {
  dogMoodOf,
  pictureOf,
  press,
  tallyOf,
  type DogMood,
  type GardenFrame,
  type Tile,
} from './picture.ts';
export type { GardenEvent, GardenMove, GardenView, Square } from './types.ts';
export type { Parts } from './show.ts';
