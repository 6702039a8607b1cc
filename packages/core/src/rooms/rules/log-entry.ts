// A room's log is a list of these. They say what happened, so replaying them needs no dice.
import * as v from 'valibot';
import type { AnyMove, SeenWords } from '../../engine/game.ts';
import { recordSchema } from '../../engine/record.ts';
import { planSchema, proofsSchema, switchesSchema, whole } from './protocol.ts';

const seat = whole();
const move: v.GenericSchema<AnyMove> = v.looseObject({ type: v.string() });
const seen: v.GenericSchema<SeenWords> = v.record(v.string(), v.array(v.string()));

const termsSchema = v.object({
  /** By the clock, if there is one, and as speed is measured. */
  seconds: v.optional(whole()),
  usualSeconds: whole(),
  countsSpeed: v.boolean(),
});
export type Terms = v.InferOutput<typeof termsSchema>;

const castingSchema = v.object({
  /** Who sets, or in a tune the order in which they do. */
  order: v.pipe(v.array(seat), v.minLength(1)),
  seconds: whole(),
  canType: v.boolean(),
  /** What the room has had, if the dealer's deal is played. */
  seen: v.optional(seen),
  offers: v.array(v.object({ setup: v.unknown(), seen: v.optional(seen) })),
});
export type Casting = v.InferOutput<typeof castingSchema>;

/** A room lives through an upgrade, so this takes all that any release has written. */
export const logEntrySchema = v.variant('type', [
  v.object({
    type: v.literal('moved'),
    seat,
    /** Missing from the computer's reply, which belongs with the moves before it. */
    id: v.optional(v.string()),
    at: v.number(),
    lag: v.optional(whole()),
    moves: v.array(move),
  }),
  v.object({ type: v.literal('opened'), id: v.string() }),
  v.object({ type: v.literal('planned'), plan: planSchema }),
  v.object({ type: v.literal('switched'), switches: switchesSchema }),
  /** `key` is a hash of the seat's token. */
  v.object({ type: v.literal('joined'), key: v.string(), alias: whole() }),
  v.object({ type: v.literal('named'), seat, name: v.string() }),
  v.object({ type: v.literal('proved'), seat, proofs: proofsSchema }),
  v.object({ type: v.picklist(['left', 'removed', 'returned', 'hinted']), seat }),
  /** A latecomer gets a board in the latest round, which is on again if it was over. */
  v.object({ type: v.literal('dealt-in'), seat }),
  v.object({
    type: v.literal('dealt'),
    deal: recordSchema,
    seen: v.optional(seen),
    /** A round without these has no clock, and its points are its accuracy alone. */
    terms: v.optional(termsSchema),
    casting: v.optional(castingSchema),
  }),
  /** The setter's own deal, one of the offers, or with neither the dealer's. */
  v.object({ type: v.literal('set'), setup: v.optional(v.unknown()), offer: v.optional(whole()) }),
  v.object({ type: v.literal('timed-out'), seats: v.array(seat) }),
  v.object({
    type: v.literal('lengthened'),
    seconds: whole(),
    isForSetter: v.optional(v.boolean()),
  }),
  /** `resumed` gives back the time since the last entry, for which the room was not being served. */
  v.object({ type: v.picklist(['resumed', 'struck', 'new-evening']) }),
  /** The next level opens without those who are slow, the host ends the round, or all who were still in it are gone. */
  v.object({ type: v.picklist(['hurried', 'ended', 'abandoned']) }),
]);
export type LogEntry = v.InferOutput<typeof logEntrySchema>;
