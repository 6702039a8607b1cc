// Every request to a room's server with its answer, and every push. Client and server both import this.
import * as v from 'valibot';
import { refuse, type Refusal } from '../../base/refusal.ts';
import { recordSchema, type GameRecord } from '../../engine/record.ts';
import { withPassSchema } from '../../base/host-pass.ts';
import { stageViewSchema } from '../stage/schema.ts';
import { MAX_CLOCK, MAX_NAME, MAX_SET_TEXT } from './limits.ts';
import {
  boardViewSchema,
  codeSchema,
  handInRowSchema,
  planSchema,
  proofsSchema,
} from './protocol.ts';
import { roomViewSchema, seatViewSchema, switchesSchema, text, whole } from './protocol.ts';

/** Grows whenever a client and a server of different releases would misunderstand each other. */
export const PROTOCOL = 3;

/** A typed line of Simon is this many moves at most. */
const MAX_MOVES_AT_ONCE = 100;
const DAY_MS = 86_400_000;

const nothing = v.object({});
/** A client's first message has the same `protocol` field in every release. */
const greeting = { protocol: v.number(), token: v.pipe(v.string(), v.regex(/^[\w-]{20,100}$/)) };
/** `round` counts all the rounds of a room from 1, and says which one was meant. */
const inRound = v.object({ round: whole() });
const aboutSeat = v.object({ seat: whole() });
/** New numbers for the room that was last sent (scores.ts). */
const scores = v.array(whole());
/** A finished game. It is checked and not parsed, which would drop its ending. */
const record = v.optional(v.custom<GameRecord>((data) => v.is(recordSchema, data)));

/** The requests of a player who has a seat. Sending any of them twice is harmless. */
const COMMANDS = {
  play: {
    request: v.object({
      round: whole(),
      id: text(40),
      /** The player's own game time, so that a slow connection costs none of it. */
      at: whole(DAY_MS),
      /** How long the network has held the player up since their last move. The room's clock gives it back. */
      lag: v.optional(whole()),
      moves: v.pipe(v.array(v.unknown()), v.minLength(1), v.maxLength(MAX_MOVES_AT_ONCE)),
    }),
    // A game's last move brings its record, so that no way of going can lose it.
    answer: v.object({ board: v.optional(boardViewSchema), scores: v.optional(scores), record }),
  },
  hint: { request: inRound, answer: seatViewSchema },
  set: {
    request: v.object({ round: whole(), level: whole(), text: text(MAX_SET_TEXT) }),
    answer: seatViewSchema,
  },
  name: { request: v.object({ name: text(MAX_NAME * 4) }), answer: seatViewSchema },
  prove: { request: v.object({ proofs: proofsSchema }), answer: nothing },
  leave: { request: nothing, answer: v.object({ record }) },
  look: { request: nothing, answer: seatViewSchema },
  /** Asks for the stage, now and whenever it changes, or for no more of it. */
  watch: {
    request: v.object({ isOn: v.boolean() }),
    answer: v.object({ onStage: v.optional(stageViewSchema) }),
  },
  record: { request: inRound, answer: v.object({ record }) },
  start: { request: inRound, answer: seatViewSchema },
  end: { request: inRound, answer: seatViewSchema },
  reopen: { request: inRound, answer: seatViewSchema },
  /** The host asks for a typed word, to judge it. */
  peek: { request: inRound, answer: v.object({ typed: v.optional(v.string()) }) },
  strike: { request: inRound, answer: seatViewSchema },
  /** The round's whole time, or 0 to stop its clock, or else its setter's whole time. */
  lengthen: {
    request: v.object({
      round: whole(),
      seconds: whole(MAX_CLOCK),
      isForSetter: v.optional(v.boolean()),
    }),
    answer: seatViewSchema,
  },
  'new-evening': { request: inRound, answer: seatViewSchema },
  remove: { request: aboutSeat, answer: seatViewSchema },
  restore: { request: aboutSeat, answer: seatViewSchema },
  switch: { request: v.object({ switches: switchesSchema }), answer: seatViewSchema },
  plan: { request: v.object({ plan: planSchema }), answer: seatViewSchema },
};

/** Any of these may be answered with a refusal instead. */
export const REQUESTS = {
  /** `GET /api/health` */
  health: {
    request: nothing,
    answer: v.object({
      ok: v.boolean(),
      protocol: v.number(),
      url: v.optional(v.string()),
      hasDatabase: v.optional(v.boolean()),
    }),
  },
  /** `POST /api/rooms` */
  open: {
    request: v.object({
      ...greeting,
      ...withPassSchema.entries,
      plan: planSchema,
      switches: switchesSchema,
    }),
    answer: v.object({ code: codeSchema }),
  },
  /** Asks for the seat that the token holds, or a new one. This and the rest are a socket's events. */
  hello: {
    request: v.object(greeting),
    answer: v.object({ seat: whole(), ...seatViewSchema.entries }),
  },
  ...COMMANDS,
};

const refusalSchema: v.GenericSchema<Refusal> = v.object({
  refused: v.string(),
  message: v.looseObject({ id: v.string() }),
});

/** What the server sends unasked. */
export const PUSHES = {
  /** After a change to who is there, what is played or how far the round is. */
  all: seatViewSchema,
  room: roomViewSchema,
  board: boardViewSchema,
  scores,
  /** For those who watch. */
  stage: stageViewSchema,
  /** For the host: the rows that have changed, and with them any new scores. */
  'hand-ins': v.object({ handIns: v.array(handInRowSchema), scores: v.optional(scores) }),
  /** The server then disconnects. */
  dismissed: refusalSchema,
};

type RequestName = keyof typeof REQUESTS;
export type RequestOf<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]['request']>;
export type AnswerTo<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]['answer']>;

export type CommandName = keyof typeof COMMANDS;
export type Command<Name extends CommandName = CommandName> = {
  [One in Name]: { readonly type: One } & RequestOf<One>;
}[Name];

export type PushName = keyof typeof PUSHES;
export type Pushed<Name extends PushName> = v.InferOutput<(typeof PUSHES)[Name]>;
export type Push = <Name extends PushName>(name: Name, body: Pushed<Name>) => void;

/** Says which side to update, if the other speaks this protocol. */
export function checkProtocol(client: number, server: number): Refusal | undefined {
  if (client === server) return undefined;
  return refuse('room', client < server ? 'old-client' : 'old-server');
}

/** Reads the first message of a client, which is judged by its protocol before anything else. */
export function readGreeting<T>(
  schema: v.GenericSchema<unknown, T>,
  message: unknown,
): T | Refusal {
  if (!v.is(v.object({ protocol: v.number() }), message)) return refuse('room', 'malformed');
  const parsed = v.safeParse(schema, message, { abortEarly: true });
  return (
    checkProtocol(message.protocol, PROTOCOL) ??
    (parsed.success ? parsed.output : refuse('room', 'malformed'))
  );
}

export function readCommand(name: unknown, body: unknown): Command | undefined {
  if (typeof name !== 'string' || !Object.hasOwn(COMMANDS, name)) return undefined;
  const parsed = v.safeParse(COMMANDS[name as CommandName].request, body, { abortEarly: true });
  return parsed.success ? (Object.assign(parsed.output, { type: name }) as Command) : undefined;
}
