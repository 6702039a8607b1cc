// What each request does, once it is known to come from the class's teacher or from one of its cards.
import { CARD_QUOTA, CLASS_QUOTA, MAX_CARDS } from '../limits.ts';
import {
  DROPPED,
  type AnswerTo,
  type Cursor,
  type RequestName,
  type RequestOf,
} from '../requests.ts';
import type { Trouble } from '../status.ts';
import type { Desk, PostStore } from './store.ts';

export interface Asker {
  readonly store: PostStore;
  readonly classId: string;
  readonly newStamp: () => string;
  /** Whether the asker's address may write this much more. */
  readonly mayWrite: (bytes: number) => Promise<boolean>;
  /** The teacher has none. */
  readonly desk?: Desk;
}

interface Added {
  readonly id: string;
  readonly body: string;
  readonly note?: string;
}

async function checkRoom(asker: Asker, added: readonly Added[]): Promise<Trouble | undefined> {
  const { store, classId, desk } = asker;
  const quota = desk ? CARD_QUOTA : CLASS_QUOTA;
  const used = await store.usage(classId, desk?.card ?? '');
  const bytes = added.reduce((sum, { body, note = '' }) => sum + body.length + note.length, 0);
  if (used.bytes + bytes > quota.bytes || used.count + added.length > quota.count) return 'full';
  return (await asker.mayWrite(bytes)) ? undefined : 'busy';
}

async function append(asker: Asker, added: readonly Added[]): Promise<Trouble | undefined> {
  if (added.length === 0) return undefined;
  const { store, classId, desk, newStamp } = asker;
  const trouble = await checkRoom(asker, added);
  if (trouble) return trouble;
  const card = desk?.card ?? '';
  const entries = added.map(({ id, body, note = '' }) => ({ card, id, body, note }));
  await store.append(
    classId,
    entries.map((entry) => ({ ...entry, stamp: newStamp() })),
  );
  return undefined;
}

const isLost = async ({ store, classId }: Asker, after?: Cursor): Promise<boolean> =>
  after !== undefined && (await store.stampAt(classId, after.seq)) !== after.stamp;

async function readOn(asker: Asker, after?: Cursor) {
  const { store, classId, desk } = asker;
  const isReset = await isLost(asker, after);
  const from = isReset ? undefined : after;
  const { entries, hasMore } = await store.read(classId, from?.seq ?? 0, desk?.card);
  const last = entries.at(-1);
  return {
    entries: entries.map(({ card, id, body, note }) => ({ card, id, body, note })),
    cursor: last ? { seq: last.seq, stamp: last.stamp } : from,
    isReset,
    hasMore,
  };
}

/** The last of each, as a statement may change a row only once. */
const distinct = <T>(things: readonly T[], keyOf: (thing: T) => string): T[] => [
  ...new Map(things.map((thing) => [keyOf(thing), thing])).values(),
];

export type InClass = Exclude<RequestName, 'open' | 'remove'>;

export const ANSWERS: {
  readonly [Name in InClass]: (
    asker: Asker,
    request: RequestOf<Name>,
  ) => Promise<AnswerTo<Name> | Trouble>;
} = {
  async collect(asker, { after, add }) {
    const trouble = await append(asker, add);
    // The desks are read first, so that an ended card's last hand-in is among the entries.
    return (
      trouble ?? { desks: await asker.store.tags(asker.classId), ...(await readOn(asker, after)) }
    );
  },
  async visit(asker, { after, tag, add }) {
    const { desk } = asker;
    const trouble = await append(asker, add);
    const changed = desk && desk.tag !== tag ? { tag: desk.tag, body: desk.body } : undefined;
    return trouble ?? { desk: changed, ...(await readOn(asker, after)) };
  },
  async publish(asker, { after, desks }) {
    const { store, classId, mayWrite } = asker;
    // A place in a log that has since been lost would outrank all that follows.
    if (await isLost(asker, after)) return 'away';
    const cards = [...(await store.tags(classId)), ...desks].map(({ card }) => card);
    if (new Set(cards).size > MAX_CARDS) return 'full';
    const bytes = desks.reduce((sum, { body }) => sum + body.length, 0);
    if (bytes > 0 && !(await mayWrite(bytes))) return 'busy';
    const each = distinct(desks, ({ card }) => card);
    if (each.length > 0) await store.putDesks(classId, after?.seq ?? 0, each);
    return {};
  },
  async drop({ store, classId, newStamp }, { entries }) {
    const desks = await store.tags(classId);
    const notices = entries
      .filter((entry) => desks.some(({ card, tag }) => card === entry.card && tag !== ''))
      .map(({ card, id }) => ({
        card,
        id: newStamp(),
        stamp: newStamp(),
        body: '',
        note: DROPPED + id,
      }));
    // In this order, a crash between the two cannot lose a hand-in in silence.
    if (notices.length > 0) await store.append(classId, notices);
    if (entries.length > 0) await store.drop(classId, entries);
    return {};
  },
  list: async ({ store, classId }) => ({ ids: await store.parcelIds(classId) }),
  async put(asker, { parcels }) {
    const trouble = await checkRoom(asker, parcels);
    if (!trouble && parcels.length > 0) await asker.store.putParcels(asker.classId, parcels);
    return trouble ?? {};
  },
  fetch: async ({ store, classId }, { ids }) => ({
    parcels: ids.length > 0 ? await store.parcels(classId, ids) : [],
  }),
};
