import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Damage, PAGE_ROWS, type LogRow, type RoomLog } from '@parlour/core/room-server';
import { sql } from 'kysely';
import { causeOf, isCorruption, type Connection } from './connection.ts';
import type { Place } from './database.ts';

/** Commits are this far apart, so that a busy server syncs its disk once for many rooms. */
const COMMIT_GAP_MS = 30;
/** Well within the number of values that a statement may have. */
const MOST_ROWS = 2000;

/** All but `canSave` reject while the database is away. */
export interface Log extends RoomLog {
  /** Deletes the rooms that nothing was written to since this time. */
  sweep(before: number): Promise<void>;
  /** Whether a move could be saved now. */
  canSave(): Promise<boolean>;
}

export function openLog({ query, save, canSave, breaks }: Connection, place: Place): Log {
  const waiting: { row: LogRow; settle: (written: Promise<boolean>) => void }[] = [];
  let isCommitting = false;
  let beat: Promise<void> | undefined;
  let lastBeat = -Infinity;
  /** Whether SQLite's write-ahead file may still hold the names in a deleted room. */
  let hasTraces = false;

  function nextCommit(): Promise<void> {
    const wait = Math.max(0, lastBeat + COMMIT_GAP_MS - performance.now());
    return (beat ??= sleep(wait).then(() => {
      [beat, lastBeat] = [undefined, performance.now()];
    }));
  }

  async function commitWaiting(): Promise<void> {
    isCommitting = true;
    // The other rooms that waited for this commit are making their rows.
    await nextTurn();
    while (waiting.length > 0) {
      const group = waiting.splice(0, MOST_ROWS);
      const written = save((db) =>
        db
          .insertInto('room_log')
          .values(group.map(({ row }) => row))
          .onConflict((conflict) => conflict.doNothing())
          .returning('code')
          .execute(),
      ).then((rows) => new Set(rows.map(({ code }) => code)));
      // A room has one row on its way at a time. Taking its code out leaves none for a second.
      for (const { row, settle } of group) settle(written.then((codes) => codes.delete(row.code)));
      await written.catch(() => undefined);
    }
    isCommitting = false;
  }

  /** From the end, so that what a crash leaves is still found by its first row. */
  async function erase(code: string, last: number): Promise<void> {
    hasTraces = 'folder' in place;
    for (let end = last; end > 0; end -= PAGE_ROWS) {
      await query((db) =>
        db
          .deleteFrom('room_log')
          .where('code', '=', code)
          .where('seq', '>', end - PAGE_ROWS)
          .execute(),
      );
    }
  }

  async function sweep(before: number): Promise<void> {
    const { rows } = await query((db) =>
      sql<Pick<LogRow, 'code' | 'seq'>>`select latest.code, latest.seq from room_log as opened
        join room_log as latest on latest.code = opened.code
          and latest.seq = (select max(seq) from room_log where code = opened.code)
        where opened.seq = 1 and opened.at < ${before} and latest.at < ${before}`.execute(db),
    );
    for (const { code, seq } of rows) await erase(code, seq);
    if (!hasTraces) return;
    const checkpoint = sql<{ busy: number }>`pragma wal_checkpoint(truncate)`;
    hasTraces = (await query((db) => checkpoint.execute(db))).rows[0]?.busy !== 0;
  }

  return {
    append: (row) =>
      new Promise((settle) => {
        waiting.push({ row, settle });
        if (!isCommitting) void commitWaiting();
      }),
    read: (code, after) =>
      query((db) =>
        db
          .selectFrom('room_log')
          .selectAll()
          .where('code', '=', code)
          .where('seq', '>', after)
          .orderBy('seq')
          .limit(PAGE_ROWS)
          .execute(),
      ).catch((error: unknown) => {
        if (!isCorruption(error)) throw error;
        throw new Damage(after + 1, `or a later one is on a broken page (${causeOf(error)})`);
      }),
    ...{ nextCommit, sweep, canSave, breaks },
  };
}
