import type { Host } from '../host.ts';
import type { Position } from '../engine/replay.ts';
import type { Frame } from './types.ts';

/** Narrates one moment. Without events, nothing has just happened, so it says how things stand. */
export function frameOf(
  { game, rules }: Pick<Position, 'game' | 'rules'>,
  medium: Host['medium'],
  view: unknown,
  ending: { readonly won: boolean } | undefined,
  events?: readonly unknown[],
): Frame {
  const { narration } = game;
  const situation = narration.describe(view);
  const board = medium === 'lines' ? narration.readBoard?.(view, events) : undefined;
  return {
    serial: 0,
    at: 0,
    view,
    events: events ?? [],
    status: ending ? (ending.won ? 'won' : 'lost') : 'playing',
    said: [...(events ? narration.tell(events, view) : situation), ...(board ?? [])],
    mood: events && narration.mood?.(events),
    conclusion: ending ? narration.conclude(view) : [],
    prompt: narration.prompt(view),
    description: [...situation, ...(narration.readBoard?.(view) ?? [])],
    moves: (ending ? [] : rules.moves(view)).map((move) => ({
      move,
      typed: game.format(move, view),
      label: narration.label(move, view),
    })),
    tones: (events && narration.sounds?.(events, view)) ?? [],
    hasHint: !ending && (game.hasHint?.(view) ?? false),
    paused: false,
  };
}
