import { msg } from '../../base/message.ts';
import type { Figure, Show } from '../../engine/show.ts';
import type { Pad } from './pads.ts';
import { note } from './sounds.ts';
import type { View } from './types.ts';

export interface Parts {
  readonly scene: { readonly level: number };
  /** `done` counts levels, and `steps` the presses that were right in the next. */
  readonly figure: Figure & { readonly steps: number };
  /** The tune, as far as anybody heard it. */
  readonly reveal: readonly Pad[];
  readonly trace: never;
}

export const show: Show<View, Parts> = {
  // No level is open until a tune's first step is set.
  scene: (_, level) => ({ level: Math.max(level, 1) }),

  figure({ level, levels, winners, seats: [seat] }) {
    const done = winners.length > 0 ? level : level - 1;
    const lives = { left: seat?.slip ? 0 : 1, of: 1 };
    return { done, goal: levels, lives, steps: seat?.progress ?? 0 };
  },

  reveal(views) {
    const [longest = []] = views.map((one) => one.sequence).sort((a, b) => b.length - a.length);
    return longest.length > 0 ? longest : undefined;
  },
  beats: (tune) => tune.length,
  tones: (tune, beat) => tune.slice(beat - 1, beat).map((pad) => note(pad, 0, 200)),

  opening: () => msg('stage.simon.opening'),
  call: (_, name, { done }) => msg('stage.simon.gain', { name, level: done }),
};
