import * as v from 'valibot';
import { isDate } from '../base/date.ts';
import { digest } from '../base/hash.ts';
import { canonical } from '../base/json.ts';
import type { AnyMove, Milliseconds } from './game.ts';
import type { Options } from './options.ts';
import { MAX_MOVES } from './referee.ts';

/**
 * The version of records, profiles, lists, exports and codes. A release passes over fields that it
 * does not know, so an optional field needs no new version.
 */
export const FORMAT = 1;

export type Origin =
  /** `friend` is a word that a friend set. */
  | { readonly kind: 'own' | 'friend' }
  /** Somebody else's link. If it was their daily, `date` says which. */
  | { readonly kind: 'code'; readonly date?: string }
  /** `retry` marks any attempt that was dealt after the first had ended. */
  | { readonly kind: 'daily'; readonly date: string; readonly name: string; readonly retry?: true };

/** One word's place in a lesson, which is a walk through the record's list. */
export interface LessonStep {
  /** Counts from 0, and grows when the list is started again. */
  readonly run: number;
  /** Counts from 0 within a run, and grows when the missed words are tried again. */
  readonly pass: number;
  readonly word: string;
  readonly number: number;
  readonly total: number;
}

interface Ending {
  readonly won: boolean;
  readonly players: number;
  readonly score?: number;
}

export interface RecordedMove {
  readonly at: Milliseconds;
  readonly move: AnyMove;
}

export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly id: string;
  readonly game: string;
  readonly rules: number;
  readonly setup: unknown;
  readonly moves: readonly RecordedMove[];
  readonly options: Options;
  readonly lang: string;
  readonly origin: Origin;
  /** The name of the word list that it was dealt from, and the id of those very words. */
  readonly list?: string;
  readonly listId?: string;
  readonly lesson?: LessonStep;
  /** In a lesson, when each of the game's word results came, in milliseconds since 1970. */
  readonly tried?: readonly number[];
  /** The id of the game that it forked from. All the lines of one game count as one. */
  readonly forkOf?: string;
  /** The room that it was a round of. If it was cut off, its last move is the host's and no loss. */
  readonly room?: { readonly id: string; readonly round: number; readonly isCutOff?: true };
  /** The seed that was asked for, which Reset deals from again. */
  readonly seed?: string;
  /** How often the player had changed this game's options. Until they do again, these repeat. */
  readonly revision?: number;
  readonly hints: number;
  /** The player's own date when the game began. */
  readonly day: string;
  /** When the game began and when it was last played, in milliseconds since 1970. */
  readonly started: number;
  readonly played: number;
  readonly ending?: Ending;
}

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const label = v.pipe(v.string(), v.maxLength(200));
const date = v.pipe(v.string(), v.check(isDate));

export const optionsSchema: v.GenericSchema<Options> = v.record(
  label,
  v.union([label, v.number(), v.boolean()]),
);

export const lessonStepSchema: v.GenericSchema<LessonStep> = v.object({
  run: whole,
  pass: whole,
  word: v.string(),
  number: whole,
  total: whole,
});

/** The envelope alone. Each game checks its own setup and moves, and the ending is worked out anew. */
export const recordSchema: v.GenericSchema<GameRecord> = v.object({
  format: v.literal(FORMAT),
  id: label,
  game: label,
  rules: v.pipe(whole, v.minValue(1)),
  setup: v.unknown(),
  moves: v.pipe(
    v.array(v.object({ at: whole, move: v.looseObject({ type: label }) })),
    v.maxLength(MAX_MOVES),
  ),
  options: optionsSchema,
  lang: label,
  origin: v.union([
    v.object({ kind: v.picklist(['own', 'friend']) }),
    v.object({ kind: v.literal('code'), date: v.optional(date) }),
    v.object({ kind: v.literal('daily'), date, name: label, retry: v.optional(v.literal(true)) }),
  ]),
  list: v.optional(label),
  listId: v.optional(label),
  lesson: v.optional(lessonStepSchema),
  tried: v.optional(v.array(whole)),
  forkOf: v.optional(label),
  room: v.optional(v.object({ id: label, round: whole, isCutOff: v.optional(v.literal(true)) })),
  seed: v.optional(v.string()),
  revision: v.optional(whole),
  hints: whole,
  day: date,
  started: whole,
  played: whole,
});

export function isNewer(data: unknown): boolean {
  return v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), data);
}

/** A record's deal followed by its moves: two records part ways at the first entry that differs. */
const history = (record: GameRecord): unknown[] => [
  [record.game, record.rules, record.setup],
  ...record.moves,
];

/**
 * Joins two records that share an id. If one carries on from the other, the longer wins. Otherwise
 * the newcomer needs an id of its own. That id depends only on where it parted, so the same branch
 * always forks to the same place, and importing it twice adds nothing.
 */
export function merge(kept: GameRecord, incoming: GameRecord): GameRecord | { forkId: string } {
  const ours = history(kept);
  const theirs = history(incoming);
  const parting = theirs.findIndex(
    (entry, index) => index < ours.length && canonical(entry) !== canonical(ours[index]),
  );
  if (parting >= 0) return { forkId: digest(canonical([incoming.id, parting, theirs[parting]])) };
  const { moves, played, ending, tried } = theirs.length > ours.length ? incoming : kept;
  return {
    ...incoming,
    ...kept,
    moves,
    played,
    ending,
    ...(tried && { tried }),
    hints: Math.max(kept.hints, incoming.hints),
  };
}

/** Whether `whole` has every move of `part`. */
export const covers = (whole: GameRecord, part: GameRecord): boolean =>
  whole.moves.length >= part.moves.length && !('forkId' in merge(whole, part));
