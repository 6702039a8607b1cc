import { msg } from '../base/message.ts';
import type { Game } from '../engine/game.ts';
import type { BoardView } from '../room/protocol.ts';
import { frameOf } from './frame.ts';
import type { Frame } from './types.ts';

/** Narrates a board from a room's server. Whoever is ahead of the others is told to wait, and no more. */
export function remoteFrame(
  game: Game,
  { rules: version, view, winners, waitsFor, at }: BoardView,
  moment: { readonly typed: boolean; readonly events?: readonly unknown[] },
): Frame {
  const rules = game.rules[version - 1];
  if (!rules) throw new RangeError(`${game.id} has no rules of version ${version}.`);
  const frame = { ...frameOf({ game, rules }, { view, winners, ...moment }), at };
  if (waitsFor === 'round') return { ...frame, conclusion: [msg(`room.early.${frame.status}`)] };
  const wait = msg('room.level-cleared');
  return waitsFor ? { ...frame, said: [wait], description: [wait], prompt: wait, moves: [] } : frame;
}
