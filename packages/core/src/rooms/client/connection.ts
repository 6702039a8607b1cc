import * as v from 'valibot';
import type { Clock } from '../../base/clock.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { queue } from '../../base/signal.ts';
import type { RoomView } from '../rules/protocol.ts';
import { PROTOCOL, PUSHES, REQUESTS } from '../rules/requests.ts';
import type { AnswerTo, Command, CommandName, Pushed, PushName } from '../rules/requests.ts';
import type { RequestOf } from '../rules/requests.ts';
import { withScores } from '../rules/scores.ts';

/**
 * When a phone sleeps or changes its network, its socket dies without a word, so silence for this
 * long means connecting afresh. Each silence in a row doubles it, in case the line is only slow.
 */
const ANSWER_MS = 4000;
const LONGEST_ANSWER_MS = 16_000;
/** A try at connecting that was made while there was no network is given up after this long. */
const CONNECT_MS = 6000;
const RETRY_MS = 500;
/** A command that has found no server for this long is given up, unless it is one that must not be lost. */
const GIVE_UP_MS = 180_000;

/** The server could not take this just now, and will when it is sent again. */
const PASSING = ['unavailable', 'slow-down', 'unreachable', 'no-seat'];

const UNREACHABLE = refuse('room', 'unreachable');

/** As much of a Socket.IO client's socket as rooms use. */
interface Socket {
  readonly connected: boolean;
  on(event: string, listener: (value: unknown) => void): unknown;
  timeout(ms: number): { emitWithAck(event: string, message: object): Promise<unknown> };
  connect(): unknown;
  disconnect(): unknown;
}

/** An app's way of reaching a room's server. It loads only when a room is wanted. */
export interface Transport {
  io(origin: string, options: object): Socket;
  /** Gets JSON, or posts some. Rejects unless the answer is JSON too. */
  request(url: string, body?: string): Promise<unknown>;
  /** At least 128 bits that nobody could guess, as letters, digits and hyphens. */
  token(): string;
}

export interface Ticket {
  readonly site: string;
  readonly code: string;
  /** The secret that holds a seat. */
  readonly token: string;
}

/** What an answer or a push has said, with any scores worked into the room. */
export type Update = Partial<
  AnswerTo<'hello'> & AnswerTo<'record'> & AnswerTo<'watch'> & AnswerTo<'peek'>
>;

interface Listener {
  readonly update: (update: Update) => void;
  readonly connected: (isConnected: boolean) => void;
  /** The room will not have this player: it is gone, locked or full, or they were removed. */
  readonly refused: (refusal: Refusal) => void;
}

export interface Connection {
  /** Commands go in order, each again and again until the server has answered it. */
  readonly send: (command: Command, neverGivesUp?: boolean) => Promise<Refusal | undefined>;
  readonly isOpen: () => boolean;
  readonly close: () => void;
}

/** Only a newer server says what this release cannot read. */
function read<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> | Refusal {
  if (isRefusal(data)) return data;
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : refuse('room', 'old-client');
}

/** A device's clock may be minutes away from the server's. */
function inOwnTime(view: RoomView, now: number): RoomView {
  const { clock } = view;
  return { ...view, now, clock: clock && { ...clock, endsAt: clock.endsAt - view.now + now } };
}

/** Keeps a player in their seat: after any break it connects again, and is sent the whole room. */
export function openConnection(
  { site, code, token }: Ticket,
  { transport, clock }: { readonly transport: Transport; readonly clock: Clock },
  listener: Listener,
): Connection {
  const [, origin = site, folder = ''] = /^(\w+:\/\/[^/]+)(.*)$/.exec(site) ?? [];
  const socket = transport.io(origin, {
    path: `${folder}api/socket`,
    // A balancer hashes on this, so that one process serves the whole room.
    query: { room: code },
    forceNew: true,
    timeout: CONNECT_MS,
    reconnectionDelay: RETRY_MS,
    reconnectionDelayMax: 3000,
  });
  const inOrder = queue();
  const pause = () => new Promise<void>((resolve) => clock.after(RETRY_MS, resolve));
  let isSeated = false;
  let ending: Refusal | undefined;
  let patience = ANSWER_MS;
  let room: RoomView | undefined;
  /** How long the last answer took to come. */
  let roundTrip = 0;

  /** Gives up as soon as the connection drops, as well as after a silence. */
  async function ask<Name extends 'hello' | CommandName>(
    name: Name,
    body: RequestOf<Name>,
  ): Promise<AnswerTo<Name> | Refusal> {
    try {
      const asked = clock.now();
      const answer = await socket.timeout(patience).emitWithAck(name, body);
      roundTrip = clock.now() - asked;
      patience = ANSWER_MS;
      return read<(typeof REQUESTS)[Name]['answer']>(REQUESTS[name].answer, answer);
    } catch {
      if (socket.connected) {
        patience = Math.min(2 * patience, LONGEST_ANSWER_MS);
        socket.disconnect();
        socket.connect();
      }
      return UNREACHABLE;
    }
  }

  function hear({ scores, ...update }: Update & Pick<AnswerTo<'play'>, 'scores'>): void {
    if (update.room) room = inOwnTime(update.room, clock.date().getTime());
    else if (room && scores) room = withScores(room, scores);
    listener.update((scores ?? update.room) ? { ...update, room } : update);
  }

  function onPush<Name extends PushName>(name: Name, take: (body: Pushed<Name>) => void): void {
    socket.on(name, (data) => {
      const body = read(PUSHES[name], data);
      if (isRefusal(body)) end(body);
      else take(body);
    });
  }

  function end(refusal: Refusal): void {
    if (ending) return;
    ending = refusal;
    socket.disconnect();
    listener.refused(refusal);
  }

  async function greet(): Promise<void> {
    const answer = await ask('hello', { protocol: PROTOCOL, token });
    if (!isRefusal(answer)) {
      isSeated = true;
      hear(answer);
      listener.connected(true);
    } else if (!PASSING.includes(answer.refused)) end(answer);
    else await pause().then(() => (socket.connected && !isSeated ? greet() : undefined));
  }

  socket.on('connect', () => void greet());
  onPush('all', hear);
  onPush('room', (view) => hear({ room: view }));
  onPush('board', (board) => hear({ board }));
  onPush('scores', (scores) => hear({ scores }));
  onPush('stage', (onStage) => hear({ onStage }));
  onPush('hand-ins', hear);
  onPush('dismissed', end);
  socket.on('disconnect', (reason) => {
    isSeated = false;
    if (ending) return;
    listener.connected(false);
    // Socket.IO comes back by itself after anything but this.
    if (reason === 'io server disconnect') void pause().then(() => ending ?? socket.connect());
  });

  async function deliver(
    { type, ...body }: Command,
    isWanted: () => boolean,
  ): Promise<Refusal | undefined> {
    const began = clock.now();
    while (isWanted()) {
      const lag = type === 'play' && { lag: Math.round(roundTrip + clock.now() - began) };
      const answer = ending ?? (isSeated ? await ask(type, { ...body, ...lag }) : UNREACHABLE);
      if (!isRefusal(answer)) {
        hear(answer);
        return undefined;
      }
      if (ending || !PASSING.includes(answer.refused)) return answer;
      listener.connected(answer.refused === 'slow-down');
      await pause();
    }
    return UNREACHABLE;
  }

  return {
    send: (command, neverGivesUp) =>
      new Promise((resolve) => {
        let isWanted = true;
        // Its time runs while it waits behind others too.
        const cancel = clock.after(GIVE_UP_MS, () => {
          isWanted = neverGivesUp === true;
          if (!isWanted) resolve(UNREACHABLE);
        });
        void inOrder(() => deliver(command, () => isWanted)).then((answer) => {
          cancel();
          if (!ending) listener.connected(isSeated);
          resolve(answer);
        });
      }),
    isOpen: () => !ending,
    close() {
      ending ??= refuse('room', 'left');
      socket.disconnect();
    },
  };
}
