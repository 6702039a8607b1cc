import { garden } from './games/garden/feature.ts';
import { hangman } from './games/hangman/feature.ts';
import { legend } from './games/legend/feature.ts';
import { simon } from './games/simon/feature.ts';
import { meadow, spell } from './games/spell/feature.ts';
import type { GameLook } from './kit/board.ts';
import { lists } from './lists/feature.ts';
import { rooms } from './rooms/feature.ts';
import { school } from './school/feature.ts';
import type { Feature } from './shell/feature.ts';

/** The games with a look of their own. Any other plays on the generic board. */
export const looks: Readonly<Record<string, GameLook>> = { hangman, garden, simon, legend, spell };

/** The features with commands or blocks of their own, in the order of the help. */
export const features: readonly Feature[] = [meadow, lists, school, rooms];
