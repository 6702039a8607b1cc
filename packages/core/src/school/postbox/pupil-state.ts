// What a player keeps of each class that they have a card for.
import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import { cursorSchema } from './requests.ts';
import { TROUBLES } from './status.ts';

export const CARDS = 'cards';
export const cardName = (classId: string): string => `${CARDS}/${classId}`;
export const deskName = (classId: string): string => `desks/${classId}`;

const postedSchema = v.object({
  topic: v.string(),
  work: v.unknown(),
  note: v.optional(v.unknown()),
  /** It depends on the card. */
  id: v.string(),
});
export type Posted = v.InferOutput<typeof postedSchema>;

export const noteSchema = v.object({ topic: v.string(), note: v.unknown() });

export const cardSchema = v.object({
  format: v.literal(FORMAT),
  card: v.object({ code: v.string(), classId: v.string(), id: v.string() }),
  site: v.optional(v.string()),
  status: v.optional(v.picklist(['ok', ...TROUBLES])),
  /** The latest hand-in on each topic. It stays when it has been sent, as the server may lose it. */
  posted: v.array(postedSchema),
  cursor: v.optional(cursorSchema),
  /** The hand-ins that are in the server's log, up to the cursor. */
  held: v.array(v.string()),
  notes: v.array(noteSchema),
});
export type KeptCard = v.InferOutput<typeof cardSchema>;

export const deskSchema = v.object({
  format: v.literal(FORMAT),
  /** It is missing while the desk lacks an item, so that the server gives the desk again. */
  tag: v.optional(v.string()),
  teacher: v.string(),
  about: v.unknown(),
  items: v.array(v.object({ handle: v.string(), item: v.unknown() })),
});
export type KeptDesk = v.InferOutput<typeof deskSchema>;

/** The list with this in place of any other on its topic. */
export const withTopic = <T extends { topic: string }>(list: readonly T[], one: T): T[] => [
  ...list.filter(({ topic }) => topic !== one.topic),
  one,
];
