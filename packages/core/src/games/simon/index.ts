export { keyOf, padOfKey } from './keys.ts';
export { createLights, type Lights } from './lights.ts';
export { padName, PADS, type Pad } from './pads.ts';
export { toysAt, type Toy } from './scene.ts';
export type { Event, Move, View } from './types.ts';
export type { Parts } from './show.ts';
