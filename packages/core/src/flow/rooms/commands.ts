// What can be done in a room, by a choice on a page or by a typed command.
import { refuse, type Refusal } from '../../base/refusal.ts';
import type { Command, RoomView } from '../../room/protocol.ts';
import type { RoomPlayer } from '../live-room.ts';
import type { Session } from '../session.ts';
import { playersOf } from './status.ts';

/** Start names the round after the last finished one, so pressing it twice starts only one. */
export const start = ({ round, stage }: RoomView): Command => ({
  type: 'start',
  round: stage === 'playing' ? round : round + 1,
});

export const end = ({ round }: RoomView): Command => ({ type: 'end', round });

function findPlayer(session: Session, view: RoomView, typed: string): RoomPlayer | undefined {
  const t = session.translator();
  const plain = (text = ''): string => text.trim().toLowerCase();
  return playersOf(view).find(({ name }) => plain(t?.(name)) === plain(typed));
}

export function readCommand(
  session: Session,
  view: RoomView,
  name: string,
  argument: string,
): Command | Refusal | undefined {
  switch (name) {
    case 'start':
      return start(view);
    case 'end':
      return end(view);
    case 'lock':
    case 'unlock':
      return { type: 'switch', switches: { locked: name === 'lock' } };
    case 'leave':
      return { type: 'leave' };
    case 'name':
      return { type: 'name', name: argument.slice(0, 80) };
    case 'remove': {
      const player = findPlayer(session, view, argument);
      return player ? { type: 'remove', seat: player.seat } : refuse('room', 'nobody');
    }
    default:
      return undefined;
  }
}
