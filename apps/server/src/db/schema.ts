import type { LogRow } from '@parlour/core/room-server';
import { sql, type Kysely, type Migration } from 'kysely';

type InClass<Text extends string, Whole extends string> = Readonly<
  Record<'class' | Text, string> & Record<Whole, number>
>;

/** Every `body` and `note` of a class is encrypted, with keys that the server never has. */
export interface Tables {
  readonly room_log: LogRow;
  readonly classes: InClass<never, 'used_at' | 'is_deleted'>;
  readonly class_log: InClass<'card' | 'id' | 'stamp' | 'note' | 'body', 'seq' | 'size'>;
  readonly class_desks: InClass<'card' | 'tag' | 'body', 'version'>;
  readonly class_parcels: InClass<'id' | 'body', 'size'>;
}

/** These run in the order of their names. Add to them, and never edit one that was released. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-room-log': {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable('room_log')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('at', 'double precision', (column) => column.notNull())
        .addColumn('entries', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('room_log_key', ['code', 'seq'])
        .execute();
      await schema
        .createIndex('room_log_opened')
        .ifNotExists()
        .on('room_log')
        .column('at')
        .where(sql.ref('seq'), '=', 1)
        .execute();
    },
  },
  '002-classes': {
    async up(db: Kysely<unknown>) {
      // SQLite reads a row from its start, so bodies come last.
      for (const statement of [
        sql`create table if not exists classes (
          class text primary key, used_at double precision not null, is_deleted integer not null)`,
        sql`create table if not exists class_log (
          class text not null, seq integer not null, card text not null, id text not null,
          stamp text not null, size integer not null, note text not null, body text not null,
          primary key (class, seq), unique (class, card, id))`,
        sql`create index if not exists class_log_cards on class_log (class, card, seq, size)`,
        sql`create table if not exists class_desks (
          class text not null, card text not null, version integer not null, tag text not null,
          body text not null, primary key (class, card))`,
        sql`create table if not exists class_parcels (
          class text not null, id text not null, size integer not null, body text not null,
          primary key (class, id))`,
      ])
        await statement.execute(db);
    },
  },
};
