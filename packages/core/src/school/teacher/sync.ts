// Keeping a class in step with its postbox, which carries whatever it is given and knows none of this.
import * as v from 'valibot';
import { localDate } from '../../base/date.ts';
import { FORMAT } from '../../engine/record.ts';
import type { Host } from '../../shell/host.ts';
import type { Journal } from '../../storage/journal.ts';
import { entered, enteredSchema, enterResults } from '../book/entered.ts';
import { allResults } from '../book/results.ts';
import { changeSchema } from '../class/changes.ts';
import { classOf, erasedCards, type SchoolClass } from '../class/class.ts';
import { changesOf, mergeChanges } from '../class/kept.ts';
import type { ClassWork } from '../class/post.ts';
import { publishedFor } from '../class/published.ts';
import type { Status } from '../postbox/status.ts';
import { teacherPost, type CardPost, type Ledger } from '../postbox/teacher.ts';
import { receive } from './arrivals.ts';
import { erasedFrom, finishErasing } from './erasing.ts';
import { classKey } from './key.ts';

/** Every card that was ever made. One with no desk has ended. */
function cardPosts(schoolClass: SchoolClass, today: string): CardPost[] {
  // The postbox seals an item once, however many desks it is on.
  const shared = new Map<string, ClassWork>();
  const once = (work: ClassWork): ClassWork =>
    shared.get(work.id) ?? (shared.set(work.id, work), work);
  const posts = [...schoolClass.pupils, ...schoolClass.removed].flatMap((pupil) =>
    pupil.cards.map((card) => {
      if (pupil.isRemoved || card !== pupil.card) return { card };
      const { work, ...about } = publishedFor(schoolClass, pupil, today);
      return { card, desk: { about, items: work.map(once) } };
    }),
  );
  return [...posts, ...erasedCards(schoolClass).map((card) => ({ card }))];
}

export function ledgerOf(host: Host, journal: Journal, id: string): Ledger {
  const now = async (): Promise<SchoolClass> => classOf(id, await changesOf(journal, id));
  return {
    changes: async () => [...(await changesOf(journal, id)), ...(await entered.read(journal, id))],
    async merge(items) {
      const changes = items.filter((item) => v.is(changeSchema, item));
      if (changes.length > 0) await mergeChanges(journal, id, changes);
      const results = items.flatMap((item) => (v.is(enteredSchema, item) ? item.result : []));
      const merged = await now();
      await finishErasing(journal, merged);
      await enterResults(journal, merged, results);
      await receive(journal, merged, []);
    },
    cards: async () => cardPosts(await now(), localDate(host.clock.date())),
    recordings: async () => [...new Set((await now()).work.flatMap(({ voice }) => voice ?? []))],
    receive: async (arrivals) => receive(journal, await now(), arrivals),
    erased: async () => erasedFrom(await now()),
    async handIns() {
      const schoolClass = await now();
      const everybody = [...schoolClass.pupils, ...schoolClass.removed];
      return (await allResults(journal, schoolClass)).flatMap(
        ({ work, pupil, attempt, matched }) => {
          const card = matched === undefined && everybody.find(({ id }) => id === pupil)?.card;
          return card ? { card, work: { format: FORMAT, assignment: work, attempt } } : [];
        },
      );
    },
  };
}

export async function postOf(
  host: Host,
  journal: Journal,
  id: string,
): Promise<ReturnType<typeof teacherPost> | undefined> {
  const key = await classKey(journal, id);
  return key === undefined ? undefined : teacherPost(host, journal, key);
}

/** Sends what this device has changed, and collects what pupils and other devices have. */
export async function syncClass(
  host: Host,
  journal: Journal,
  id: string,
  options?: { readonly passphrase?: string },
): Promise<Status> {
  await finishErasing(journal, classOf(id, await changesOf(journal, id)));
  const post = await postOf(host, journal, id);
  return post ? post.sync(ledgerOf(host, journal, id), options) : 'unknown';
}
