// Keeps the database open, opens it afresh when it fails, and knows whether it can save.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase, type Database, type Place } from './database.ts';

/** A database that is away is opened and tried this often. A write is proof of health for as long. */
const RETRY_MS = 1000;
/** A disk that takes longer than this may never answer. */
const TRIAL_MS = 4500;
/** A disk with room for a few bytes has none for a round. */
const TRIAL_BYTES = 48_000;
/** No room has this code. */
const TRIAL_CODE = 'trial';

/** A page of SQLite's file or of PostgreSQL's table is unreadable. The others may be sound. */
export const isCorruption = (error: unknown): boolean =>
  /^(SQLITE_CORRUPT|XX001)/.test(causeOf(error));

/** An error's message may quote a row or a password, so only its kind is told. */
export function causeOf(error: unknown): string {
  const { code, name, message } = error as NodeJS.ErrnoException;
  return code ?? (message.includes('timeout') ? 'no answer' : name);
}

const reported = new WeakSet<object>();

/** Whether an error is only a sign of the database's being away, which the log has been told of. */
export const wasReported = (error: object): boolean => reported.has(error);

type Run = <T>(run: (db: Database) => Promise<T>) => Promise<T>;

export interface Connection {
  /** These reject while the database is away. */
  readonly query: Run;
  /** For a query that always writes, so that its success says that the database can save. */
  readonly save: Run;
  /** Whether a move could be saved now. It never rejects. */
  readonly canSave: () => Promise<boolean>;
  /** How often the database has been let go of. What is opened next may be another, such as a backup. */
  readonly breaks: () => number;
  readonly close: () => Promise<void>;
}

/** It says on standard error when the database goes away, and when it is back. */
export function connectTo(place: Place): Connection {
  let current: { readonly db: Promise<Database>; readonly since: number } | undefined;
  let closing: Promise<unknown> = Promise.resolve();
  let trial: Promise<boolean> | undefined;
  let savedAt = -Infinity;
  let breaks = 0;
  let [isAway, isClosed] = [false, false];

  /** Only a new connection is rid of a silent socket, or of a file that was read-only when opened. */
  function disconnect(): void {
    closing = current?.db.then((db) => db.destroy()).catch(() => undefined) ?? closing;
    current = undefined;
    breaks++;
  }

  const isAwaited = (): boolean => isAway && !isClosed;

  async function watch(error: unknown): Promise<void> {
    isAway = true;
    const where = 'folder' in place ? ` It is ${join(place.folder, 'rooms.db')}.` : '';
    console.error(`The rooms’ database is away (${causeOf(error)}).${where} Moves wait for it.`);
    do await sleep(RETRY_MS, undefined, { ref: false });
    while (isAwaited() && !(await canSave()));
  }

  const query: Run = async (run) => {
    if (isClosed) throw new Error('The database is closed.');
    current ??= { db: closing.then(() => openDatabase(place)), since: performance.now() };
    const used = current;
    let db: Database | undefined;
    try {
      return await run((db = await used.db));
    } catch (error) {
      // One bad page is a matter for the room that is on it.
      if (db && isCorruption(error)) throw error;
      if (used === current && performance.now() - used.since >= RETRY_MS) disconnect();
      noteFailure(error);
      throw error;
    }
  };

  function noteFailure(error: unknown): void {
    reported.add(error as object);
    if (!isAway && !isClosed) void watch(error);
  }

  const save: Run = async (run) => {
    try {
      const result = await query(run);
      savedAt = performance.now();
      return result;
    } catch (error) {
      noteFailure(error);
      throw error;
    }
  };

  /** Reading works on a full disk, so only a real write says that the database is back. */
  async function tryToSave(): Promise<boolean> {
    const entries = randomBytes(TRIAL_BYTES).toString('base64');
    try {
      await save(async (db) => {
        await db
          .insertInto('room_log')
          .values({ code: TRIAL_CODE, seq: 0, at: 0, entries })
          .onConflict((conflict) => conflict.columns(['code', 'seq']).doUpdateSet({ entries }))
          .execute();
        await db.deleteFrom('room_log').where('code', '=', TRIAL_CODE).execute();
      });
    } catch {
      return false;
    }
    if (isAway) console.error('The rooms’ database is back.');
    isAway = false;
    return true;
  }

  function canSave(): Promise<boolean> {
    if (!isAway && performance.now() - savedAt < RETRY_MS) return Promise.resolve(true);
    trial ??= tryToSave().finally(() => (trial = undefined));
    return Promise.race([trial, sleep(TRIAL_MS, false, { ref: false })]);
  }

  async function close(): Promise<void> {
    isClosed = true;
    disconnect();
    await closing;
  }

  return { query, save, canSave, breaks: () => breaks, close };
}
