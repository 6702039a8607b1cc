// Each request to a class's server, and its answer. Client and server both check what they receive.
import * as v from 'valibot';
import { withPassSchema } from '../../base/host-pass.ts';
import { BATCH, MAX_BODY, MAX_DESK, MAX_HAND_IN_BODY } from './limits.ts';
import { TROUBLES } from './status.ts';

/** Raise it when two releases would misunderstand each other. */
export const PROTOCOL = 1;

const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const idOrNone = v.union([id, v.literal('')]);
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const body = (most: number) => v.pipe(v.string(), v.maxLength(most), v.regex(/^[\w.+/=]*$/));
const batch = <T extends v.GenericSchema>(item: T) => v.pipe(v.array(item), v.maxLength(BATCH));

/** Who asks. A token whose hash is the class's id is the teacher's, and any other is a card's. */
export const senderSchema = v.object({
  protocol: v.literal(PROTOCOL),
  class: id,
  token: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
});

/** The last entry that a device has read. If the log has another there, it is not the same log. */
export const cursorSchema = v.object({ seq: count, stamp: id });
export type Cursor = v.InferOutput<typeof cursorSchema>;

/** The teacher's own entries have no card. */
export const entryNameSchema = v.object({ card: idOrNone, id });
export type EntryName = v.InferOutput<typeof entryNameSchema>;

/** The note with which the server tells a card that one of its entries has been dropped. */
export const DROPPED = 'dropped.';

const after = v.optional(cursorSchema);
const text = v.string();
/** What is in an answer is checked loosely, so that one damaged entry holds up no other. */
const page = {
  entries: v.array(v.object({ card: text, id: text, body: text, note: text })),
  /** It is missing while the log is empty. */
  cursor: after,
  isReset: v.boolean(),
  hasMore: v.boolean(),
};
const nothing = v.object({});

export const REQUESTS = {
  /** The teacher makes a place for the class. */
  open: { request: withPassSchema, answer: nothing },
  /** The teacher adds to the log and reads on. An ended card's tag is empty. */
  collect: {
    request: v.object({ after, add: batch(v.object({ id, body: body(MAX_BODY) })) }),
    answer: v.object({ ...page, desks: v.array(v.object({ card: text, tag: text })) }),
  },
  /** `after` is how far the teacher had read, so that a device that is behind undoes nothing. */
  publish: {
    request: v.object({
      after,
      desks: batch(v.object({ card: id, tag: idOrNone, body: body(MAX_DESK) })),
    }),
    answer: nothing,
  },
  list: { request: nothing, answer: v.object({ ids: v.array(text) }) },
  put: {
    request: v.object({ parcels: batch(v.object({ id, body: body(MAX_BODY) })) }),
    answer: nothing,
  },
  /** Empties entries of the log. A card that still works is told of each of its own, and sends it again. */
  drop: { request: v.object({ entries: batch(entryNameSchema) }), answer: nothing },
  remove: { request: nothing, answer: nothing },
  /** A card hands in, reads on in its own entries, and gets its desk unless it has that tag. */
  visit: {
    request: v.object({
      after,
      tag: v.optional(text),
      add: batch(v.object({ id, body: body(MAX_HAND_IN_BODY), note: body(MAX_HAND_IN_BODY) })),
    }),
    answer: v.object({ ...page, desk: v.optional(v.object({ tag: text, body: text })) }),
  },
  /** For the teacher or a card. It gives as many as fit in one answer. */
  fetch: {
    request: v.object({ ids: batch(id) }),
    answer: v.object({ parcels: v.array(v.object({ id: text, body: text })) }),
  },
} as const;

export const troubleSchema = v.object({ trouble: v.picklist(TROUBLES) });

export type RequestName = keyof typeof REQUESTS;
export type RequestOf<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]['request']>;
export type AnswerTo<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]['answer']>;
