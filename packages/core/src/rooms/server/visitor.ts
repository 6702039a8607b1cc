import * as v from 'valibot';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { decide } from '../rules/decide.ts';
import { codeSchema, type SeatView } from '../rules/protocol.ts';
import { readCommand, readGreeting, REQUESTS } from '../rules/requests.ts';
import type { AnswerTo, Command, CommandName } from '../rules/requests.ts';
import { roundCount, type Room } from '../rules/room.ts';
import { recordOf, typedIn } from '../rules/seat-views.ts';
import { admit, seatFor } from '../rules/seating.ts';
import type { Peer } from './platform.ts';
import type { Rooms, ServedRoom } from './rooms.ts';

type Reply<Answer> = (answer: Answer | Refusal) => void;

interface Seated {
  readonly peer: Peer;
  readonly served: ServedRoom;
  readonly seat: number;
}

const UNKNOWN = refuse('room', 'unknown');
const GUESSING = refuse('room', 'too-many-guesses');

type Answering<Name extends CommandName> = (
  reply: Reply<AnswerTo<Name>>,
  seated: Seated,
  room: Room,
  command: Command<Name>,
) => void;

const withAll = (reply: Reply<SeatView>, { peer, served }: Seated, room: Room): void =>
  reply(served.audience.allFor(peer, room));

/** What a command is answered with, once it is in the log. */
const ANSWERS: { readonly [Name in CommandName]: Answering<Name> } = {
  play(reply, { peer, served, seat }, room, { round }) {
    const { board, scores } = served.audience.afterMove(peer, room);
    reply({ board, scores, record: recordOf(room, seat, round) });
  },
  watch: (reply, { peer, served }, room, { isOn }) =>
    reply(served.audience.watch(peer, isOn, room)),
  prove: (reply) => reply({}),
  peek: (reply, _, room, { round }) => reply({ typed: typedIn(room, round) }),
  leave: (reply, { seat }, room) => reply({ record: recordOf(room, seat, roundCount(room)) }),
  record: (reply, { served, seat }, _, { round }) => void served.record(seat, round).then(reply),
  ...{ hint: withAll, name: withAll, look: withAll, start: withAll, end: withAll },
  ...{ reopen: withAll, remove: withAll, restore: withAll, switch: withAll, plan: withAll },
  ...{ set: withAll, strike: withAll, lengthen: withAll, 'new-evening': withAll },
};

const answer = <Name extends CommandName>(...parts: Parameters<Answering<Name>>): void =>
  ANSWERS[parts[3].type](...parts);

export interface Visitor {
  /** Takes any event from the peer, unchecked, and replies once. */
  readonly request: (name: unknown, body: unknown, reply: Reply<object>) => void;
  /** The connection has ended. */
  readonly close: () => void;
}

/** Serves one connection: it says hello to one room, and then speaks for the seat that it was given. */
export function serveVisitor(rooms: Rooms, peer: Peer): Visitor {
  let isClosed = false;
  let ownKey: string | undefined;
  let seated: Seated | undefined;

  async function turnedAway(refusal: Refusal): Promise<Refusal> {
    if (refusal.refused !== 'unknown') return refusal;
    const isGuessing = await peer.isGuessing();
    await peer.guessedWrong();
    return isGuessing ? GUESSING : refusal;
  }

  /** This and `carryOut` give a refusal at once, or leave the room to reply. */
  function hello(body: unknown, reply: Reply<AnswerTo<'hello'>>): Refusal | undefined {
    const said = readGreeting(REQUESTS.hello.request, body);
    if (isRefusal(said)) return said;
    if (!v.is(codeSchema, peer.code)) return UNKNOWN;
    const key = (ownKey ??= rooms.keyOf(said.token));
    const served = rooms.at(peer.code);
    served.ask({
      decide: async (room, moment) =>
        seatFor(room, key) < 0 && (await peer.isGuessing()) ? GUESSING : admit(room, key, moment),
      answer(room) {
        if (isRefusal(room)) return void turnedAway(room).then(reply);
        if (isClosed) return;
        const seat = seatFor(room, key);
        seated = { peer, served, seat };
        peer.seated();
        reply({ seat, ...served.audience.seat(peer, seat, room) });
      },
    });
    return undefined;
  }

  function carryOut(command: Command | undefined, reply: Reply<object>): Refusal | undefined {
    const from = seated;
    if (!command) return refuse('room', 'malformed');
    if (!from) return refuse('room', 'no-seat');
    from.served.ask({
      decide: (room, moment) => decide(room, from.seat, command, moment),
      answer: (room) => (isRefusal(room) ? reply(room) : answer(reply, from, room, command)),
    });
    return undefined;
  }

  return {
    request(name, body, reply) {
      const refusal =
        name === 'hello' ? hello(body, reply) : carryOut(readCommand(name, body), reply);
      if (refusal) reply(refusal);
    },
    close() {
      isClosed = true;
      seated?.served.audience.unseat(peer);
    },
  };
}
