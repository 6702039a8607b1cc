import { msg } from '../../base/message.ts';
import { refuse } from '../../base/refusal.ts';
import type { Setting } from '../../engine/setting.ts';
import { padName, PADS } from './pads.ts';
import type { Move, Setup, State, View } from './types.ts';
import { readColour } from './typing.ts';

/** The setter plays too, and so is not reminded of the tune. */
interface Task {
  readonly level: number;
  readonly levels: number;
}

export const setting: Setting<Setup, State, Task, Move, View> = {
  seconds: 8,
  offers: 0,
  task: ({ level, setup }) => ({ level, levels: setup.sequence.length }),

  ask: ({ level }) => ({
    title: msg('night.simon.title', { level }),
    advice: msg('night.simon.advice'),
    typing: msg('night.simon.typing'),
    offers: PADS.map((pad) => ({ text: pad, label: padName(pad) })),
  }),

  // The toy as it is with one step to go, and nothing to say which.
  board: {
    start: ({ level, levels }) => ({
      ...{ phase: 'repeat', level, levels, typed: false, playback: null, winners: [] },
      ...{ sequence: [], tempo: 'normal', limit: null },
      seats: [{ progress: level - 1, deadline: null, slip: null }],
    }),
    press: (view, move) => (move.type === 'press' ? { ...view, sequence: [move.pad] } : view),
    read: ({ level, sequence: [pad] }) => ({
      news: msg('night.simon.press', { level }),
      text: pad,
      isComplete: true,
    }),
  },

  async take(text, { setup, level }, { content, lang }) {
    const pad = readColour(text) ?? readColour(text, await content.translator(lang, ['simon']));
    if (!pad) return refuse('simon', 'colour', { pads: PADS.map(padName) });
    return {
      ...setup,
      sequence: setup.sequence.map((step, at) => (at === level - 1 ? pad : step)),
    };
  },

  redeal: (state, setup) => ({ ...state, setup }),
};
