// A class's log. Its key refuses a second row of one number, so rows appear in order and with no gap,
// however many processes write. A device that has read up to a number has therefore missed nothing.
import { BATCH, type Entry, type PostStore } from '@parlour/core/postbox-server';
import { sql } from 'kysely';
import type { Connection } from '../db/connection.ts';
import type { Database } from '../db/database.ts';
import { firstThatFit } from './pages.ts';

const logOf = (db: Database, id: string) => db.selectFrom('class_log').where('class', '=', id);

/** Gives the entries that lost their numbers to another process. */
async function tryToAppend(db: Database, id: string, entries: readonly Entry[]): Promise<Entry[]> {
  const there = await logOf(db, id)
    .select(['card', 'id'])
    .where('card', 'in', [...new Set(entries.map(({ card }) => card))])
    .where('id', 'in', [...new Set(entries.map((entry) => entry.id))])
    .execute();
  const fresh = new Map(entries.map((entry) => [entry.card + entry.id, entry]));
  for (const row of there) fresh.delete(row.card + row.id);
  if (fresh.size === 0) return [];

  const last = await logOf(db, id).select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst();
  const rows = [...fresh.values()].map((entry, at) => ({
    ...entry,
    class: id,
    seq: (last?.seq ?? 0) + at + 1,
    size: entry.body.length + entry.note.length,
  }));
  const written = await db
    .insertInto('class_log')
    .values(rows)
    .onConflict((on) => on.doNothing())
    .returning(['card', 'id'])
    .execute();
  for (const row of written) fresh.delete(row.card + row.id);
  return [...fresh.values()];
}

export const logOfClasses = ({
  query,
}: Connection): Pick<PostStore, 'append' | 'stampAt' | 'read'> => ({
  append: (id, entries) =>
    query(async (db) => {
      for (let left = entries; left.length > 0;) left = await tryToAppend(db, id, left);
    }),

  stampAt: (id, seq) =>
    query(
      async (db) =>
        (await logOf(db, id).select('stamp').where('seq', '=', seq).executeTakeFirst())?.stamp,
    ),

  read: (id, after, card) =>
    query(async (db) => {
      const all = logOf(db, id).where('seq', '>', after).orderBy('seq');
      const later = card === undefined ? all : all.where('card', '=', card);
      const sizes = await later
        .select(['seq', 'size'])
        .limit(BATCH + 1)
        .execute();
      const last = firstThatFit(sizes).at(-1);
      if (!last) return { entries: [], hasMore: false };
      // The teacher reads bodies, and a card its notes.
      const [body, note] = card === undefined ? [sql`body`, sql`''`] : [sql`''`, sql`note`];
      const entries = await later
        .where('seq', '<=', last.seq)
        .select(['seq', 'card', 'id', 'stamp'])
        .select([sql<string>`${body}`.as('body'), sql<string>`${note}`.as('note')])
        .execute();
      return { entries, hasMore: last !== sizes.at(-1) };
    }),
});
