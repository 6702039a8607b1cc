import { msg } from '../base/message.ts';
import type { Game } from '../engine/game.ts';
import type { BoardView } from '../room/protocol.ts';
import { frameOf } from './frame.ts';
import type { Frame } from './types.ts';

/** Narrates a board from a room's server. Between two levels, the room speaks instead of the game. */
export function remoteFrame(
  game: Game,
  { rules: version, view, winners, waitsFor, at }: BoardView,
  isBetweenLevels: boolean,
  moment: { readonly typed: boolean; readonly events?: readonly unknown[] },
): Frame {
  const rules = game.rules[version - 1];
  if (!rules) throw new RangeError(`${game.id} has no rules of version ${version}.`);
  const frame = { ...frameOf({ game, rules }, { view, winners, ...moment }), at };
  if (waitsFor === 'round') return { ...frame, conclusion: [msg(`room.early.${frame.status}`)] };
  // Typed lines go straight on to the next level, with nothing to get ready for.
  if (!waitsFor && (moment.typed || !isBetweenLevels)) return frame;
  const wait = msg(waitsFor ? 'room.level-cleared' : 'room.get-ready');
  return { ...frame, said: [wait], description: [wait], prompt: wait, moves: [] };
}
