import type { Position } from '../engine/referee.ts';
import type { Frame } from './types.ts';

interface Moment {
  readonly view: unknown;
  /** Missing until the game is over. */
  readonly winners?: readonly number[];
  /** Without events, nothing has just happened, so the frame says how things stand. */
  readonly events?: readonly unknown[];
  /** Whether the board has to be put into words, since none is drawn. */
  readonly typed: boolean;
}

/** Narrates one moment of a game. */
export function frameOf({ game, rules }: Pick<Position, 'game' | 'rules'>, moment: Moment): Frame {
  const { view, winners, events } = moment;
  const { narration } = game;
  const situation = narration.describe(view);
  const board = moment.typed ? narration.readBoard?.(view, events) : undefined;
  const statusIf = (won?: boolean): Frame['status'] =>
    winners ? (won ? 'won' : 'lost') : 'playing';
  return {
    serial: 0,
    at: 0,
    view,
    events: events ?? [],
    status: statusIf(winners?.includes(0)),
    outcome: statusIf(!!winners?.length),
    said: [...(events ? narration.tell(events, view) : situation), ...(board ?? [])],
    mood: events && narration.mood?.(events),
    conclusion: winners ? narration.conclude(view) : [],
    prompt: narration.prompt(view),
    description: [...situation, ...(narration.readBoard?.(view) ?? [])],
    moves: (winners ? [] : rules.moves(view)).map((move) => ({
      move,
      typed: game.format(move, view),
      label: narration.label(move, view),
    })),
    tones: (events && narration.sounds?.(events, view)) ?? [],
    hasHint: !winners && (game.hasHint?.(view) ?? false),
    paused: false,
  };
}
