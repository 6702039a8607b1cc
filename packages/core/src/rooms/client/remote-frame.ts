import { msg } from '../../base/message.ts';
import type { AnyMove, Game } from '../../engine/game.ts';
import type { Race } from '../../engine/race.ts';
import { frameOf } from '../../match/frame.ts';
import type { Frame } from '../../match/types.ts';
import { CLUE_COST } from '../rules/limits.ts';
import type { BoardView } from '../rules/protocol.ts';

export const CLUE_WARNING = msg('night.clue-cost', { cost: 100 * CLUE_COST });

/** Narrates a board from a room's server. Between two levels, the room speaks instead of the game. */
export function remoteFrame(
  game: Game,
  board: BoardView,
  race: Race<unknown, AnyMove>,
  moment: { readonly typed: boolean; readonly events?: readonly unknown[] },
): Frame {
  const { rules: version, view, winners, waitsFor, isCutOff, hasClueCost, turn, at, total } = board;
  const rules = game.rules[version - 1];
  if (!rules) throw new RangeError(`${game.id} has no rules of version ${version}.`);
  const frame = { ...frameOf({ game, rules }, { view, winners, ...moment }), at };
  if (isCutOff) {
    // The game's own words would be about giving up or losing, but it has had no outcome.
    const answer = race.answer?.(view);
    const said = [
      msg('room.cut-off'),
      ...(total > 0 ? [msg('room.points-kept')] : []),
      ...(answer ? [msg('room.answer', { answer })] : []),
    ];
    return { ...frame, said, conclusion: said, outcome: 'playing', tones: [], mood: undefined };
  }
  if (race.opening && turn === 0) return { ...frame, said: [race.opening, ...frame.said] };
  if (board.reason) return { ...frame, said: [msg(`night.${board.reason}`), ...frame.said] };
  if (hasClueCost) return { ...frame, said: [...frame.said, CLUE_WARNING] };
  if (waitsFor === 'round')
    return {
      ...frame,
      conclusion: [msg(frame.status === 'won' ? 'room.early.won' : 'room.early.lost')],
    };
  // Typed lines go straight on to the next level, with nothing to get ready for.
  if (!waitsFor && (moment.typed || !race.lockstep?.begin(view, false))) return frame;
  const wait = msg(waitsFor && turn > 0 ? 'room.level-cleared' : 'room.get-ready');
  return { ...frame, said: [wait], description: [wait], prompt: wait, moves: [] };
}
