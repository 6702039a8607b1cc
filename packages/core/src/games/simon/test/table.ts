import { isRefusal } from '../../../base/refusal.ts';
import type { Pad } from '../pads.ts';
import { rules as latest } from '../rules.ts';
import type { Event, Move, Setup } from '../types.ts';

export const SONG: Pad[] = ['red', 'red', 'blue', 'green', 'yellow'];

/** Plays the real rules by hand, firing each tick when it is due. */
export function table(changes: Partial<Setup> = {}, rules = latest) {
  const setup = { sequence: SONG, players: 1, tempo: 'normal', limit: 5000, typed: false };
  let state = rules.start({ ...setup, ...changes } as Setup);
  const game = {
    now: 0,
    events: [] as Event[],
    turns: [] as object[],
    view: () => rules.view(state),
    frame: () => ({ view: game.view(), events: game.events, paused: false }),
    outcome: () => rules.outcome(state),
    wakeAt: () => rules.wakeAt!(state),
    /** Gives the code of a refusal. */
    play(move: Move) {
      const before = game.view();
      const result = rules.step(state, move, game.now);
      if (isRefusal(result)) return result.refused;
      ({ state, events: game.events } = result);
      game.turns.push({ before, move, at: game.now, events: game.events, after: game.view() });
    },
    press: (pad: Pad, seat = 0) => game.play({ type: 'press', seat, pad }),
    wait(ms: number) {
      const until = game.now + ms;
      while ((game.wakeAt() ?? Infinity) <= until) {
        game.now = game.wakeAt()!;
        game.play({ type: 'tick' });
      }
      game.now = until;
    },
    /** Presses Start if need be, and sits through the playback. */
    watch() {
      if (game.view().phase === 'ready') game.play({ type: 'start' });
      if (game.view().phase === 'watch') game.wait(game.wakeAt()! - game.now);
    },
    clear(levels = 1) {
      for (let level = 0; level < levels; level++) {
        game.watch();
        const { sequence, seats } = game.view();
        for (const pad of sequence) seats.forEach((_, seat) => game.press(pad, seat));
      }
    },
  };
  return game;
}
