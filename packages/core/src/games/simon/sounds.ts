import type { Tone } from '../../base/sound.ts';
import type { Pad } from './pads.ts';
import { PRESS_GLOW } from './tempo.ts';
import type { Event, View } from './types.ts';

/** The 1978 toy's notes. They come from a bugle call, so that any order of them is a tune. */
const PITCH: Record<Pad, number> = { green: 415, red: 310, yellow: 252, blue: 209 };

const BUZZ: Tone = { hz: 84, at: 0, ms: 900, wave: 'sawtooth' };

/** Tunes lie well above the pads, so that someone playing by ear never takes one for a step. */
const tune = (notes: readonly number[], ms: number): Tone[] =>
  notes.map((hz, index) => ({ hz, at: PRESS_GLOW + index * ms, ms }));

const LEVEL_TUNE = tune([830, 1046, 1245], 70);
const FANFARE = tune([622, 830, 1046, 1245, 1046, 1245, 1661], 120);
const YOUR_TURN: Tone = { hz: 1661, at: 60, ms: 35 };

export const note = (pad: Pad, at: number, ms: number): Tone => ({
  hz: PITCH[pad],
  at,
  ms,
  wave: 'square',
});

function tonesOf(event: Event, { phase, playback, sequence }: View): Tone[] {
  switch (event.type) {
    case 'pressed':
      return [note(event.pad, 0, PRESS_GLOW)];
    case 'slipped':
      if (event.slip.why === 'resigned') return [];
      // While others play on, a short buzz keeps out of their way.
      return [phase === 'over' ? BUZZ : { ...BUZZ, ms: 300 }];
    case 'cleared':
      return phase === 'over' ? [] : LEVEL_TUNE;
    case 'playing':
      if (!playback) return [];
      return sequence.map((pad, n) => note(pad, event.lead + n * playback.period, playback.flash));
    case 'listening':
      return [YOUR_TURN];
    case 'held':
      return [];
  }
}

export function sounds(events: readonly Event[], view: View): Tone[] {
  if (view.typed) return [];
  const tones = events.flatMap((event) => tonesOf(event, view));
  return [...new Set(tones), ...(view.winners.length > 0 ? FANFARE : [])];
}
