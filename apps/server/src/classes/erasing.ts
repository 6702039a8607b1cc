// Deleting what a class holds, when its teacher asks or when it has gone unused.
import { LIFETIME_MS, type PostStore } from '@parlour/core/postbox-server';
import { sql } from 'kysely';
import type { Connection } from '../db/connection.ts';
import type { Place } from '../db/database.ts';

/** Desks go first: a teacher's device that finds them missing also looks for what else is. */
const TABLES = ['class_desks', 'class_parcels', 'class_log'] as const;

export type Erasing = Pick<PostStore, 'erase' | 'drop'>;

export function erasingIn({ query }: Connection, place: Place): Erasing {
  /** SQLite's write-ahead file would go on holding the rows. */
  async function overwrite(): Promise<void> {
    if ('folder' in place) await query((db) => sql`pragma wal_checkpoint(truncate)`.execute(db));
  }
  return {
    async erase(id) {
      for (const table of TABLES)
        await query((db) => db.deleteFrom(table).where('class', '=', id).execute());
      await overwrite();
    },
    async drop(id, entries) {
      await query((db) =>
        db
          .updateTable('class_log')
          .set((eb) => ({ id: eb.ref('stamp'), body: '', note: '', size: 0 }))
          .where('class', '=', id)
          .where((eb) => eb.or(entries.map((one) => eb.and({ card: one.card, id: one.id }))))
          .execute(),
      );
      await overwrite();
    },
  };
}

/** Deletes the classes that have expired, and finishes any deletion that a crash cut short. */
export async function sweep(connection: Connection, place: Place, now: number): Promise<void> {
  const before = now - LIFETIME_MS;
  const due = await connection.query((db) =>
    db
      .selectFrom('classes')
      .select('class')
      .where((eb) => {
        const hasRowsIn = (table: (typeof TABLES)[number]) =>
          eb.exists(
            eb.selectFrom(table).select('class').whereRef(`${table}.class`, '=', 'classes.class'),
          );
        return eb('used_at', '<', before).or(
          eb('is_deleted', '=', 1).and(eb.or(TABLES.map(hasRowsIn))),
        );
      })
      .execute(),
  );
  for (const { class: id } of due) {
    await erasingIn(connection, place).erase(id);
    await connection.query((db) =>
      db.deleteFrom('classes').where('class', '=', id).where('used_at', '<', before).execute(),
    );
  }
}
