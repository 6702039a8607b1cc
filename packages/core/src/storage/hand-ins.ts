import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { canonical } from '../base/json.ts';
import { refuse, type Refusal } from '../base/refusal.ts';
import { handInSchema, type HandIn, type Questions } from '../engine/hand-in.ts';
import { FORMAT } from '../engine/record.ts';
import { amendment, checkWith, keyFor, type Journal } from './journal.ts';

/*
 * Hand-ins belong to the device and not to a player: on a tablet that pupils share, whoever played
 * last is the current player when the teacher picks it up.
 */

export const MAX_PUPILS = 200;

/** What the teacher has done with a row. The hand-in is left as it is, so each can be undone. */
export interface RowChange {
  readonly isRemoved?: boolean;
  /** The id of another attempt in the grid, by the same child. */
  readonly joins?: string;
}

export interface KeptHandIn extends RowChange {
  readonly handIn: HandIn;
  /** When it was last added to. */
  readonly received: number;
  /** How many the grid had before it. Early ones do not say. */
  readonly order?: number;
}

type Stored = KeptHandIn & { readonly format: typeof FORMAT };

const storedSchema: v.GenericSchema<unknown, Stored> = v.object({
  format: v.literal(FORMAT),
  handIn: handInSchema,
  received: v.number(),
  order: v.optional(v.number()),
  isRemoved: v.optional(v.boolean()),
  joins: v.optional(v.string()),
});

/** Hand-ins share a grid only if they agree on all that it shows. Each assignment is a lesson. */
export const gridIdOf = ({ lesson, list, game, level, words }: Questions): string =>
  digest(JSON.stringify([lesson, list, game, level, words]));

const folderOf = (gridId: string): string => `hand-ins/${keyFor(gridId)}`;
const keyOf = (gridId: string, id: string): string => `${folderOf(gridId)}/${keyFor(id)}`;
const triesIn = ({ tries }: HandIn): number => tries.filter(Boolean).length;

/** A pupil's fuller hand-in fills in an earlier one, and a first try is never changed. */
function filledIn(kept: HandIn | undefined, handIn: HandIn): HandIn {
  if (!kept) return handIn;
  const pupil = (triesIn(handIn) >= triesIn(kept) && handIn.pupil) || kept.pupil;
  const tries = kept.tries.map((first, at) => first ?? handIn.tries[at] ?? null);
  const pupilId = kept.pupilId ?? handIn.pupilId;
  return { ...kept, pupil, ...(pupilId && { pupilId }), tries };
}

/** Removed rows leave their places free. */
async function isFull(journal: Journal, gridId: string, count: number): Promise<boolean> {
  if (count < MAX_PUPILS) return false;
  const kept = await handInsOf(journal, gridId);
  return kept.filter(({ isRemoved }) => !isRemoved).length >= MAX_PUPILS;
}

/** A row that was removed or merged stays so. `isFirst` says that the grid had no such row. */
export async function keepHandIn(
  journal: Journal,
  handIn: HandIn,
  now: Date,
): Promise<{ isNew: boolean; isFirst: boolean } | Refusal> {
  const gridId = gridIdOf(handIn);
  const key = keyOf(gridId, handIn.id);
  const before = await journal.open(key, checkWith(storedSchema));
  const order = before ? undefined : (await journal.list(folderOf(gridId))).length;
  if (await isFull(journal, gridId, order ?? 0)) {
    return refuse('hand-in', 'full', { limit: MAX_PUPILS });
  }
  const isNew = canonical(filledIn(before?.handIn, handIn)) !== canonical(before?.handIn ?? null);
  const change = (kept?: Stored): Stored => ({
    ...(kept ?? { format: FORMAT, order }),
    handIn: filledIn(kept?.handIn, handIn),
    received: now.getTime(),
  });
  if (isNew) {
    await journal.write({ ...amendment(key, storedSchema, change), topic: folderOf(gridId) });
  }
  return { isNew, isFirst: !before };
}

/** Removes, puts back, merges or separates the row of the attempt that has this `id`. */
export async function changeRow(
  journal: Journal,
  gridId: string,
  id: string,
  change: RowChange,
): Promise<void> {
  const key = keyOf(gridId, id);
  const before = await journal.open(key, checkWith(storedSchema));
  if (!before) return;
  const write = amendment(key, storedSchema, (kept = before) => ({ ...kept, ...change }));
  await journal.write({ ...write, topic: folderOf(gridId) });
}

/** A grid's hand-ins, in the order that they first came. */
export async function handInsOf(journal: Journal, gridId: string): Promise<KeptHandIn[]> {
  const folder = folderOf(gridId);
  const names = await journal.list(folder);
  const stored = await Promise.all(
    names.map(({ name }) => journal.open(`${folder}/${name}`, checkWith(storedSchema))),
  );
  return stored
    .filter((found) => found !== undefined)
    .sort((a, b) => (a.order ?? -1) - (b.order ?? -1) || (a.handIn.id < b.handIn.id ? -1 : 1));
}

export const lastReceived = (grid: readonly KeptHandIn[]): number =>
  Math.max(...grid.map(({ received }) => received));

/** The hand-ins of each grid. The grid that was last added to comes first. */
export async function allHandIns(journal: Journal): Promise<KeptHandIn[][]> {
  const grids: KeptHandIn[][] = [];
  for (const { name } of await journal.list('hand-ins')) grids.push(await handInsOf(journal, name));
  return grids.filter((grid) => grid.length > 0).sort((a, b) => lastReceived(b) - lastReceived(a));
}

/** Takes a row out without a trace, so that the same hand-in would bring it back. */
export function withdrawHandIn(journal: Journal, handIn: HandIn): Promise<void> {
  const gridId = gridIdOf(handIn);
  return journal.write({
    topic: folderOf(gridId),
    run: (store) => store.update(keyOf(gridId, handIn.id), () => undefined),
  });
}

/** All that is left of what was deleted from a grid: how many answers each attempt had, and which are gone for good. */
const deletedSchema = v.object({
  format: v.literal(FORMAT),
  answers: v.record(v.string(), v.number()),
  erased: v.optional(v.array(v.string())),
});
const deletedKey = (gridId: string): string => `deleted-grids/${keyFor(gridId)}`;

/** Takes a row out, and notes that no room is to bring it back. */
export async function eraseHandIn(journal: Journal, handIn: HandIn): Promise<void> {
  await journal.write(
    amendment(deletedKey(gridIdOf(handIn)), deletedSchema, (kept) => ({
      ...({ format: FORMAT, answers: kept?.answers ?? {} } as const),
      erased: [...new Set(kept?.erased).add(keyFor(handIn.id))],
    })),
  );
  await withdrawHandIn(journal, handIn);
}

interface Deletions {
  /** All of it went with its grid. */
  readonly wasDeleted: (handIn: HandIn) => boolean;
  readonly wasErased: (handIn: HandIn) => boolean;
}

/** What the teacher has taken out of a grid. A room asks, as it sends rows unbidden. */
export async function deletionsFrom(journal: Journal, gridId: string): Promise<Deletions> {
  const { answers = {}, erased = [] } =
    (await journal.open(deletedKey(gridId), checkWith(deletedSchema))) ?? {};
  return {
    wasDeleted: (handIn) => triesIn(handIn) <= (answers[keyFor(handIn.id)] ?? -1),
    wasErased: ({ id }) => erased.includes(keyFor(id)),
  };
}

export async function deleteHandIns(journal: Journal, gridId: string): Promise<void> {
  const kept = await handInsOf(journal, gridId);
  const answers = Object.fromEntries(
    kept.map(({ handIn }) => [keyFor(handIn.id), triesIn(handIn)]),
  );
  const deleted = { format: FORMAT, answers } as const;
  await journal.write(
    amendment(deletedKey(gridId), deletedSchema, (was) => ({ ...was, ...deleted })),
  );
  const topic = folderOf(gridId);
  await journal.write({ topic, run: (store) => store.clear(topic) });
}
