import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { apply } from './apply.ts';
import type { LogEntry } from './log-entry.ts';
import type { Room } from './room.ts';
import type { Moment } from './surroundings.ts';

/** A room as it will be once these entries are in its log. With none, there is nothing to write. */
export interface Change {
  readonly room: Room;
  readonly entries: readonly LogEntry[];
}
export type Decision = Promise<Change | Refusal>;

export async function enter(room: Room, { time }: Moment, ...entries: LogEntry[]): Decision {
  let next = room;
  for (const entry of entries) {
    const applied = await apply(next, entry, time);
    if (isRefusal(applied)) return applied;
    next = applied;
  }
  return { room: next, entries };
}

export async function andThen(change: Change, moment: Moment, ...entries: LogEntry[]): Decision {
  const next = await enter(change.room, moment, ...entries);
  return isRefusal(next) ? next : { ...next, entries: [...change.entries, ...entries] };
}
