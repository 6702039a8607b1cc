// A class is a set of changes, none of which is altered or taken out except to erase a pupil. Two
// devices merge by taking the union, and agree because both apply it in the same order.
import * as v from 'valibot';
import { dateSchema, idSchema, nameSchema, workSchema, type ClassWork } from './post.ts';

/** An edit names only what it changes, so one device's renaming and another's move both hold. */
export type Edit =
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'key-kept' }
  /** The first that names a pupil adds them. An empty `group` is none. */
  | {
      readonly kind: 'pupil';
      readonly pupil: string;
      readonly name?: string;
      readonly picture?: string;
      readonly group?: string;
      readonly card?: string;
      readonly isRemoved?: boolean;
    }
  /** For good: no later change brings them back. */
  | { readonly kind: 'erase'; readonly pupil: string }
  | { readonly kind: 'group'; readonly from: string; readonly to: string }
  /** For some `pupils`, or else for a `group`, or else for the class. */
  | {
      readonly kind: 'set';
      readonly work: ClassWork;
      readonly group?: string;
      readonly pupils?: readonly string[];
      /** It was done in a room or by a link, and is only recorded here: no card shows it. */
      readonly isPast?: boolean;
    }
  | {
      readonly kind: 'work';
      readonly work: string;
      readonly due?: string;
      readonly voice?: string;
      readonly isWithdrawn?: boolean;
    }
  /** Whose hand-ins those are that come under a typed name. With no `pupil`, nobody's. */
  | { readonly kind: 'alias'; readonly alias: string; readonly pupil?: string };

/** An edit, or something that a later release wrote, which is kept as it is. */
export interface Change {
  readonly id: string;
  /** In milliseconds since 1970, and later than every change that its device knew of. */
  readonly at: number;
  /** The teacher's own date. */
  readonly date: string;
  readonly kind: string;
}

export const changeSchema: v.GenericSchema<Change> = v.looseObject({
  id: idSchema,
  at: v.number(),
  date: dateSchema,
  kind: v.string(),
});

const text = v.optional(nameSchema);
const flag = v.optional(v.boolean());

const editSchema: v.GenericSchema<Edit> = v.variant('kind', [
  v.object({ kind: v.literal('name'), name: nameSchema }),
  v.object({ kind: v.literal('key-kept') }),
  v.object({
    kind: v.literal('pupil'),
    pupil: idSchema,
    name: text,
    picture: text,
    group: text,
    card: v.optional(idSchema),
    isRemoved: flag,
  }),
  v.object({ kind: v.literal('erase'), pupil: idSchema }),
  v.object({ kind: v.literal('group'), from: nameSchema, to: nameSchema }),
  v.object({
    kind: v.literal('set'),
    work: workSchema,
    group: text,
    pupils: v.optional(v.array(idSchema)),
    isPast: flag,
  }),
  v.object({
    kind: v.literal('work'),
    work: idSchema,
    due: v.optional(dateSchema),
    voice: v.optional(v.string()),
    isWithdrawn: flag,
  }),
  v.object({ kind: v.literal('alias'), alias: nameSchema, pupil: v.optional(idSchema) }),
]);

/** Gives nothing for a change that this release does not know. */
export function editIn(change: Change): Edit | undefined {
  const parsed = v.safeParse(editSchema, change, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}

/** As much as any change, of any release, has to say for a pupil to be erased from it. */
type AboutPupil = Change & { readonly pupil?: unknown; readonly card?: unknown };

/** What may be kept of a change. Of an erased pupil that is the ids of their cards, which must stay ended. */
export function without(erased: ReadonlySet<unknown>, change: AboutPupil): Change | undefined {
  const { id, at, date, kind, pupil, card } = change;
  if (kind === 'erase' || pupil === undefined || !erased.has(pupil)) return change;
  const rest = { id, at, date, kind, pupil, card };
  return card === undefined ? undefined : rest;
}

/** Each change once, in the order that they apply. */
export function union(...logs: readonly (readonly Change[])[]): Change[] {
  const byId = new Map<string, AboutPupil>();
  for (const change of logs.flat()) if (!byId.has(change.id)) byId.set(change.id, change);
  const all = [...byId.values()];
  const erased = new Set(all.flatMap(({ kind, pupil }) => (kind === 'erase' ? [pupil] : [])));
  return all
    .flatMap((change) => without(erased, change) ?? [])
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}
