export { keyOf, padOfKey } from './keys.ts';
export { padName, PADS, type Pad } from './pads.ts';
export type { Event, Move, View } from './types.ts';
