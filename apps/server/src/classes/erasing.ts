// Deleting what a class holds, when its teacher asks or when it has gone unused.
import { LIFETIME_MS } from '@parlour/core/postbox-server';
import { sql } from 'kysely';
import type { Connection } from '../db/connection.ts';
import type { Place } from '../db/database.ts';

/** Desks go first: a teacher's device that finds them missing also looks for what else is. */
const TABLES = ['class_desks', 'class_parcels', 'class_log'] as const;

export async function erase({ query }: Connection, place: Place, id: string): Promise<void> {
  for (const table of TABLES)
    await query((db) => db.deleteFrom(table).where('class', '=', id).execute());
  // SQLite's write-ahead file would go on holding the rows.
  if ('folder' in place) await query((db) => sql`pragma wal_checkpoint(truncate)`.execute(db));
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
    await erase(connection, place, id);
    await connection.query((db) =>
      db.deleteFrom('classes').where('class', '=', id).where('used_at', '<', before).execute(),
    );
  }
}
