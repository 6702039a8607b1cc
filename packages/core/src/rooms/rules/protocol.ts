// What a host chooses and what a player sees. `requests.ts` has the messages that carry them.
import * as v from 'valibot';
import { printable } from '../../base/text.ts';
import { wordListSchema } from '../../base/words/list-schema.ts';
import { handInSchema } from '../../engine/hand-in.ts';
import { optionsSchema } from '../../engine/record.ts';
import { MAX_CLOCK, MAX_PROOFS, MAX_ROUNDS } from './limits.ts';

export const whole = (max = 2 ** 31): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
export const text = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));

/** Digits can be read out, and typed on any keyboard in any language. */
export const codeSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^\d{8}$/));

const flag = v.optional(v.boolean());

/** One for each class's card that a player holds. Only that class's teacher can tell whose it is. */
export const proofsSchema: v.GenericSchema<string[]> = v.pipe(
  v.array(text(64)),
  v.maxLength(MAX_PROOFS),
);

/** With no mode, everyone races on the dealer's deal. */
const MODES = ['turns', 'together', 'party'] as const;
const mode = v.optional(v.picklist(MODES));

export const planSchema = v.object({
  game: text(50),
  options: optionsSchema,
  /** The host's, which is the language of the words unless an option names another. */
  lang: text(35),
  seed: v.optional(text(200)),
  list: v.optional(wordListSchema),
  rounds: v.pipe(whole(MAX_ROUNDS), v.minValue(1)),
  hostPlays: v.boolean(),
  mode,
  /** The rounds are made up to a number that gives everyone as many turns to set. */
  hasEqualTurns: flag,
  /** A room with a list is taken to be a class, and stays one when it goes on to another game. */
  isClass: flag,
  /** A party's rounds, which the server chooses. */
  party: v.optional(
    v.array(v.object({ game: text(50), options: optionsSchema, seconds: whole(), isSet: flag })),
  ),
});
/** What the host has chosen to play. It may hold secrets, so it never reaches a player. */
export type Plan = v.InferOutput<typeof planSchema>;

export const switchesSchema = v.object({
  ...{ locked: flag, hints: flag, names: flag, unranked: flag },
  /** Whether speed earns points. Unless the host says, it does among friends and not in a class. */
  speed: flag,
  /** Whether a setter may type a word, which in a class they never may. */
  typing: flag,
  /** A round's seconds, or 0 for no clock. `long` is twice the `usual`. */
  clock: v.optional(v.union([whole(MAX_CLOCK), v.picklist(['usual', 'long'])])),
  /** A party's next round waits for the host. */
  paused: flag,
});
export type Switches = v.InferOutput<typeof switchesSchema>;

const naming = {
  /** Which made-up name is theirs. Each reader has it in their own language. */
  alias: whole(),
  name: v.optional(v.pipe(v.string(), v.transform(printable))),
};

export const STATUSES = ['waiting', 'playing', 'won', 'lost', 'done'] as const;

const playerSchema = v.object({
  seat: whole(),
  ...naming,
  /** `done` is neither won nor lost, and stands for both while the ranking is hidden. */
  status: v.picklist(STATUSES),
  isAway: flag,
  hasLeft: flag,
  /** Their game was ended for them. */
  isCutOff: flag,
  isSetter: flag,
  /** In per cent. Like all that follows, it is left out while the ranking is hidden. */
  progress: v.optional(whole(100)),
  points: v.optional(whole()),
  total: v.optional(whole()),
  wins: v.optional(whole()),
  place: v.optional(whole()),
  /** The points of all the evening's games. */
  evening: v.optional(whole()),
});
export type PlayerView = v.InferOutput<typeof playerSchema>;

const dragonSchema = v.object({
  hp: whole(),
  maxHp: whole(),
  /** In per cent. Each time that it fills, the Dragon breathes and some of its wounds close. */
  fire: whole(99),
  breaths: whole(),
  outcome: v.optional(v.picklist(['won', 'lost'])),
});
export type Dragon = v.InferOutput<typeof dragonSchema>;

const awardSchema = v.object({
  kind: v.picklist(['quickest', 'trickiest', 'comeback', 'steadiest', 'ace']),
  seat: whole(),
  /** What an ace is best at. */
  game: v.optional(v.string()),
});
export type Award = v.InferOutput<typeof awardSchema>;

export const roomViewSchema = v.object({
  stage: v.picklist(['lobby', 'playing', 'results']),
  game: v.string(),
  options: optionsSchema,
  list: v.optional(v.string()),
  /** Set if the rounds will not reach every word of the list. */
  shortfall: v.optional(v.object({ asked: whole(), words: whole() })),
  /** Changes whenever a list begins to be played anew. */
  assignment: v.optional(whole()),
  /** How many players the latest round could be opened again for. */
  latecomers: v.optional(whole()),
  /** The latest round, as commands count them, and its place in the plan's series. */
  round: whole(),
  number: whole(),
  rounds: whole(),
  /** The solution of the latest round, once that is over. */
  answer: v.optional(v.string()),
  mode,
  isClass: flag,
  /** The server's time, by which a client moves the clock's `endsAt` to its own. */
  now: v.number(),
  /** `next` runs until a party's next round. */
  clock: v.optional(
    v.object({ for: v.picklist(['setting', 'playing', 'next']), ms: whole(), endsAt: v.number() }),
  ),
  /** `isReplaced` is by the dealer. A word that `isTyped` can be struck out. */
  setter: v.optional(v.object({ seat: whole(), isSetting: flag, isReplaced: flag, isTyped: flag })),
  /** The round is in place of one that was struck out. */
  isRedealt: flag,
  dragon: v.optional(dragonSchema),
  /** The game of each of a party's rounds. */
  party: v.optional(v.array(v.string())),
  awards: v.optional(v.array(awardSchema)),
  /** As they hold, with nothing left to the defaults but the clock. */
  switches: switchesSchema,
  isHostAway: v.boolean(),
  /** The leader first or, while the ranking is hidden, in the order that they came. */
  players: v.array(playerSchema),
});
/** What everyone in a room sees alike. */
export type RoomView = v.InferOutput<typeof roomViewSchema>;

export const boardViewSchema = v.object({
  round: whole(),
  game: v.string(),
  rules: whole(),
  options: optionsSchema,
  view: v.unknown(),
  /** What the latest moves did. */
  events: v.array(v.unknown()),
  turn: whole(),
  at: v.number(),
  wakeAt: v.optional(v.number()),
  /** Set once the player's game is over. */
  winners: v.optional(v.array(whole())),
  isCutOff: flag,
  /** `level` waits for the others to finish a level, and `round` for them to finish the game. */
  waitsFor: v.optional(v.picklist(['level', 'round'])),
  points: whole(),
  total: whole(),
  /** How much longer than the room's clock they have, for the time that their moves were on the way. */
  lag: v.optional(whole()),
  /** Set before the first move, if there is a clue and it would cost points. */
  hasClueCost: flag,
  /** Until the first move: why the player has this board, if they would not expect it. */
  reason: v.optional(v.picklist(['struck', 'dawdled'])),
});
/** What one player sees of their own game. */
export type BoardView = v.InferOutput<typeof boardViewSchema>;

export const handInRowSchema = v.object({
  ...naming,
  handIn: handInSchema,
  card: v.optional(v.object({ seat: whole(), proofs: proofsSchema })),
  /** When the list was set. */
  set: v.number(),
  isRemoved: flag,
  /** Somebody else in the room has the same first name, whether or not they have a row. */
  hasNamesake: flag,
});
/** One pupil's first tries at a word list. */
export type HandInRow = v.InferOutput<typeof handInRowSchema>;

const removedSchema = v.object({ seat: whole(), ...naming });
export type RemovedPlayer = v.InferOutput<typeof removedSchema>;

const taskViewSchema = v.object({
  round: whole(),
  level: whole(),
  game: v.string(),
  canType: v.boolean(),
  /** In the game's own terms (`engine/setting.ts`). */
  task: v.unknown(),
});
/** What a setter, and nobody else, is asked. */
export type TaskView = v.InferOutput<typeof taskViewSchema>;

export const seatViewSchema = v.object({
  room: roomViewSchema,
  /** Missing in the lobby, and for whoever is not in the round. */
  board: v.optional(boardViewSchema),
  task: v.optional(taskViewSchema),
  /** For a setter alone, while the others play: their puzzle, as the stage will reveal it. */
  own: v.optional(v.object({ round: whole(), reveal: v.unknown() })),
  /** For the host alone: the rows that have changed, and those who can be let back. */
  handIns: v.optional(v.array(handInRowSchema)),
  removed: v.optional(v.array(removedSchema)),
});
/** All that one seat can see. */
export type SeatView = v.InferOutput<typeof seatViewSchema>;

export const HOST_SEAT = 0;
