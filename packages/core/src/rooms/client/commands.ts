// What can be done in a room, by a choice on a page or by a typed command.
import type { Translate } from '../../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { MAX_CLOCK, MAX_SET_TEXT } from '../rules/limits.ts';
import type { RoomView, TaskView } from '../rules/protocol.ts';
import type { Command } from '../rules/requests.ts';
import { findPlayer } from './names.ts';
import type { RoomState } from './status.ts';

export const MORE_SECONDS = 30;

/** Start names the round after the last finished one, so pressing it twice starts only one. */
export const start = ({ round, stage }: RoomView): Command => ({
  type: 'start',
  round: stage === 'playing' ? round : round + 1,
});

export const end = ({ round }: RoomView): Command => ({ type: 'end', round });

export const letInLate = ({ round }: RoomView): Command => ({ type: 'reopen', round });

export const peek = ({ round }: RoomView): Command => ({ type: 'peek', round });

export const strike = ({ round }: RoomView): Command => ({ type: 'strike', round });

export const newEvening = ({ round }: RoomView): Command => ({ type: 'new-evening', round });

export const PAUSE: Command = { type: 'switch', switches: { paused: true } };

export const stopClock = ({ round }: RoomView): Command => ({
  type: 'lengthen',
  round,
  seconds: 0,
});

/** It names the round's whole time, so that sending it again adds nothing. */
export const moreTime = ({ round, clock }: RoomView): Command => ({
  type: 'lengthen',
  round,
  seconds: Math.min(MAX_CLOCK, (clock?.ms ?? 0) / 1000 + MORE_SECONDS),
  isForSetter: clock?.for === 'setting',
});

export const answer = ({ round, level }: TaskView, text: string): Command => ({
  type: 'set',
  ...{ round, level, text: text.slice(0, MAX_SET_TEXT) },
});

/** `/clock` is about the round that is on, or its setter, or else about those to come. */
function clockCommand(view: RoomView, typed: string): Command | Refusal {
  const seconds = /^\d+$/.test(typed) ? Number(typed) : Infinity;
  if (seconds > MAX_CLOCK) return refuse('form', 'number', { min: 0, max: MAX_CLOCK });
  const isForSetter = view.clock?.for === 'setting' && seconds > 0;
  return view.stage === 'playing'
    ? { type: 'lengthen', round: view.round, seconds, isForSetter }
    : { type: 'switch', switches: { clock: seconds } };
}

export function typedCommand(
  name: string,
  argument: string,
  { view, removed = [], task }: Pick<RoomState, 'removed' | 'task'> & { view: RoomView },
  t?: Translate,
): Command | Refusal | undefined {
  switch (name) {
    case 'start':
      return start(view);
    case 'end':
      return end(view);
    case 'late':
      return letInLate(view);
    case 'set':
      return task ? answer(task.asked, argument) : refuse('night', 'not-setter');
    case 'strike':
      return strike(view);
    case 'clock':
      return clockCommand(view, argument);
    case 'pause':
      return PAUSE;
    case 'evening':
      return newEvening(view);
    case 'lock':
    case 'unlock':
      return { type: 'switch', switches: { locked: name === 'lock' } };
    case 'leave':
      return { type: 'leave' };
    case 'name':
      return { type: 'name', name: argument.slice(0, 80) };
    case 'remove':
    case 'restore': {
      const player = findPlayer(argument, name === 'remove' ? view.players : removed, t);
      return isRefusal(player) ? player : { type: name, seat: player.seat };
    }
    default:
      return undefined;
  }
}
