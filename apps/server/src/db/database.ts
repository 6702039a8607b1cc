// Opens SQLite or PostgreSQL. Everything after this is the same for both.
import { Kysely, Migrator } from 'kysely';
import { MIGRATIONS, type Tables } from './schema.ts';
import { sqlite } from './sqlite.ts';

export type Database = Kysely<Tables>;

export type Place = { readonly url: string } | { readonly folder: string };

/** Says why this system can never open that database, if it cannot. */
export async function whyNoDatabase(place: Place): Promise<string | undefined> {
  try {
    if ('folder' in place) await import('libsql');
    return undefined;
  } catch {
    return `SQLite has no build that loads on this system (${process.platform} ${process.arch}), so rooms are off, and classes too. To have them, set DATABASE_URL to a PostgreSQL database.`;
  }
}

/** Connects, and brings the schema up to date. Several processes may do so at once. */
export async function openDatabase(place: Place): Promise<Database> {
  const dialect =
    'url' in place ? (await import('./postgres.ts')).postgres(place.url) : sqlite(place.folder);
  const db = new Kysely<Tables>({ dialect });
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error as Error;
}
