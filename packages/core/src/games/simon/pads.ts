import { msg, type Message } from '../../base/message.ts';

/** In reading order: green and red above, yellow and blue below, as on the toy. */
export const PADS = ['green', 'red', 'yellow', 'blue'] as const;
export type Pad = (typeof PADS)[number];

export const MAX_PLAYERS = 4;
export const MAX_LEVELS = 99;

export const padName = (pad: Pad): Message => msg(`simon.pad.${pad}`);
