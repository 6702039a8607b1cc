// Classes in SQL. No call needs a transaction: each write is one statement.
import type { PostStore } from '@parlour/core/postbox-server';
import type { Connection } from '../db/connection.ts';
import type { Erasing } from './erasing.ts';
import { logOfClasses } from './log.ts';
import { firstThatFit } from './pages.ts';

export function storeIn(connection: Connection, erasing: Erasing): PostStore {
  const { query } = connection;
  return {
    ...logOfClasses(connection),
    ...erasing,

    async findClass(id) {
      const row = await query((db) =>
        db.selectFrom('classes').selectAll().where('class', '=', id).executeTakeFirst(),
      );
      return row && { usedAt: row.used_at, isDeleted: row.is_deleted === 1 };
    },
    async putClass(id, { usedAt, isDeleted }) {
      const row = { used_at: usedAt, is_deleted: Number(isDeleted) };
      await query((db) =>
        db
          .insertInto('classes')
          .values({ class: id, ...row })
          .onConflict((on) =>
            on.column('class').doUpdateSet(row).where('classes.is_deleted', '=', 0),
          )
          .execute(),
      );
    },
    usage: (id, card) =>
      query(async (db) => {
        const log = db.selectFrom('class_log').select('size').where('card', '=', card);
        const own = log.where('class', '=', id);
        const parcels = db.selectFrom('class_parcels').select('size').where('class', '=', id);
        const { bytes, count } = await db
          .selectFrom((card === '' ? own.unionAll(parcels) : own).as('kept'))
          .select(({ fn }) => [fn.sum('size').as('bytes'), fn.countAll().as('count')])
          .executeTakeFirstOrThrow();
        // PostgreSQL gives both as text, and the sum of nothing is null.
        return { bytes: Number(bytes), count: Number(count) };
      }),

    tags: (id) =>
      query((db) =>
        db.selectFrom('class_desks').select(['card', 'tag']).where('class', '=', id).execute(),
      ),
    desk: (id, card) =>
      query((db) =>
        db
          .selectFrom('class_desks')
          .select(['card', 'tag', 'body'])
          .where('class', '=', id)
          .where('card', '=', card)
          .executeTakeFirst(),
      ),
    async putDesks(id, version, desks) {
      await query((db) =>
        db
          .insertInto('class_desks')
          .values(desks.map((desk) => ({ class: id, version, ...desk })))
          .onConflict((on) =>
            on
              .columns(['class', 'card'])
              .doUpdateSet((eb) => ({
                version,
                tag: eb.ref('excluded.tag'),
                body: eb.ref('excluded.body'),
              }))
              .where('class_desks.version', '<=', version),
          )
          .execute(),
      );
    },

    async parcelIds(id) {
      const rows = await query((db) =>
        db.selectFrom('class_parcels').select('id').where('class', '=', id).execute(),
      );
      return rows.map((row) => row.id);
    },
    parcels: (id, ids) =>
      query(async (db) => {
        const among = (some: readonly string[]) =>
          db.selectFrom('class_parcels').where('class', '=', id).where('id', 'in', some);
        const fitting = firstThatFit(await among(ids).select(['id', 'size']).execute());
        if (fitting.length === 0) return [];
        return among(fitting.map((row) => row.id))
          .select(['id', 'body'])
          .execute();
      }),
    async putParcels(id, parcels) {
      await query((db) =>
        db
          .insertInto('class_parcels')
          .values(parcels.map((parcel) => ({ class: id, size: parcel.body.length, ...parcel })))
          .onConflict((on) => on.doNothing())
          .execute(),
      );
    },
  };
}
