// Who may do what in a room, and what comes of it.
import { isRefusal, refuse } from '../../base/refusal.ts';
import { printable } from '../../base/text.ts';
import { characters } from '../../base/words/alphabet.ts';
import { readAnswer } from './casting.ts';
import { enter, type Decision } from './change.ts';
import { checkPlan } from './dealing.ts';
import { latecomersOf } from './latecomers.ts';
import { MAX_NAME } from './limits.ts';
import { move } from './moves.ts';
import { lengthen, peek, start, strike } from './pacing.ts';
import { HOST_SEAT } from './protocol.ts';
import type { Command } from './requests.ts';
import { isClass, roundCount, roundInPlay, type Room } from './room.ts';
import { dealingIn, restore } from './seating.ts';
import type { Moment } from './surroundings.ts';

const HOSTS_ONLY: readonly Command['type'][] = [
  'start',
  'end',
  'reopen',
  'peek',
  'strike',
  'lengthen',
  'new-evening',
  'remove',
  'restore',
  'switch',
  'plan',
];

/** Decides one command from the player in a seat. */
export async function decide(room: Room, seat: number, command: Command, moment: Moment): Decision {
  const { gone } = room.seats[seat] ?? {};
  if (gone) return refuse('room', gone);
  if (HOSTS_ONLY.includes(command.type) && seat !== HOST_SEAT) return refuse('room', 'host-only');
  const isCurrent = (round: number): boolean => round === roundCount(room) && !!roundInPlay(room);
  switch (command.type) {
    case 'play':
      return move(room, seat, command, moment);
    case 'hint':
      if (!room.switches.hints) return refuse('room', 'no-hints');
      return isCurrent(command.round)
        ? enter(room, moment, { type: 'hinted', seat })
        : refuse('room', 'no-round');
    case 'set': {
      const entries = await readAnswer(room, seat, command, moment);
      return isRefusal(entries) ? entries : enter(room, moment, ...entries);
    }
    case 'name': {
      const name = printable(command.name.normalize('NFC')).replace(/\s+/g, ' ').trim();
      if (!room.switches.names) return refuse('room', 'no-names');
      if (characters(name).length > MAX_NAME)
        return refuse('name', 'too-long', { limit: MAX_NAME });
      return enter(room, moment, { type: 'named', seat, name });
    }
    case 'prove':
      // A seat stays whose it first was.
      return room.seats[seat]?.proofs
        ? enter(room, moment)
        : enter(room, moment, { type: 'proved', seat, proofs: command.proofs });
    case 'leave':
      return seat === HOST_SEAT
        ? refuse('room', 'host-stays')
        : enter(room, moment, { type: 'left', seat });
    case 'start':
      return start(room, command.round, moment);
    case 'end':
      return isCurrent(command.round)
        ? enter(room, moment, { type: 'ended' })
        : enter(room, moment);
    case 'reopen':
      if (isCurrent(command.round)) return enter(room, moment);
      return command.round === roundCount(room) && latecomersOf(room).length > 0
        ? enter(room, moment, ...dealingIn(room))
        : refuse('room', 'nobody-late');
    case 'peek':
      return peek(room, command.round, moment);
    case 'strike':
      return strike(room, command.round, moment);
    case 'lengthen':
      return lengthen(room, command, moment);
    case 'new-evening':
      if (command.round < roundCount(room)) return enter(room, moment);
      return roundInPlay(room)
        ? refuse('room', 'in-play')
        : enter(room, moment, { type: 'new-evening' });
    case 'remove':
      if (command.seat === HOST_SEAT) return refuse('room', 'host-stays');
      if (!room.seats[command.seat]) return refuse('room', 'nobody');
      return enter(room, moment, { type: 'removed', seat: command.seat });
    case 'restore':
      return restore(room, command.seat, moment);
    case 'switch':
      return enter(room, moment, { type: 'switched', switches: command.switches });
    case 'plan': {
      const plan = roundInPlay(room)
        ? refuse('room', 'in-play')
        : await checkPlan({ ...command.plan, isClass: isClass(room.plan) || undefined }, moment);
      return isRefusal(plan) ? plan : enter(room, moment, { type: 'planned', plan });
    }
    case 'look':
    case 'watch':
    case 'record':
      return enter(room, moment);
  }
}
