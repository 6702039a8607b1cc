import * as v from 'valibot';
import { isDate } from '../base/date.ts';
import type { AnyMove, Milliseconds } from './game.ts';
import { digest } from '../base/hash.ts';
import type { Options } from './options.ts';

/** The version of everything that is stored or shared: records, profiles, lists, exports, codes. */
export const FORMAT = 1;

export type Origin =
  | { readonly kind: 'own' | 'friend' | 'code' }
  | { readonly kind: 'daily'; readonly date: string; readonly name: string };

interface Ending {
  readonly won: boolean;
  readonly players: number;
  readonly score?: number;
}

export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly id: string;
  readonly game: string;
  readonly rules: number;
  readonly setup: unknown;
  readonly moves: readonly { readonly at: Milliseconds; readonly move: AnyMove }[];
  readonly options: Options;
  readonly lang: string;
  readonly origin: Origin;
  /** The name of the word list that it was dealt from. */
  readonly list?: string;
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

/** The envelope alone. Each game checks its own setup and moves, and the ending is worked out anew. */
export const recordSchema: v.GenericSchema<GameRecord> = v.object({
  format: v.literal(FORMAT),
  id: label,
  game: label,
  rules: v.pipe(whole, v.minValue(1)),
  setup: v.unknown(),
  moves: v.pipe(
    v.array(v.object({ at: whole, move: v.looseObject({ type: label }) })),
    v.maxLength(50_000),
  ),
  options: optionsSchema,
  lang: label,
  origin: v.union([
    v.object({ kind: v.picklist(['own', 'friend', 'code']) }),
    v.object({ kind: v.literal('daily'), date, name: label }),
  ]),
  list: v.optional(label),
  hints: whole,
  day: date,
  started: whole,
  played: whole,
});

export function isNewer(data: unknown): boolean {
  return v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), data);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON with its keys in order, so that equal data is equal text whoever built it. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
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
  const { moves, played, ending } = theirs.length > ours.length ? incoming : kept;
  return { ...kept, moves, played, ending, hints: Math.max(kept.hints, incoming.hints) };
}
