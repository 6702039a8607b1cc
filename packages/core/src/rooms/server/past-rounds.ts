// A room holds the moves of its latest round only. An earlier round is played again from the log.
import { queue } from '../../base/signal.ts';
import type { AnswerTo } from '../rules/requests.ts';
import { roundCount, type Room } from '../rules/room.ts';
import { recordOf } from '../rules/seat-views.ts';
import type { Platform } from './platform.ts';
import { rowsAfter, statesIn } from './replay.ts';

/** A round stays in memory this long after it was last wanted, as players ask for it together. */
const RECENT_MS = 10_000;

/** The room after so many of a row's entries. */
export interface Step {
  readonly room: Room;
  readonly entries: number;
}

export interface PastRounds {
  /** Hears of each step that is in the log, with its row's number. */
  note(before: Room, step: Step, seq: number): void;
  /** Records are made in turn, so the room is asked for when this one's turn comes. */
  record(room: () => Room, seat: number, round: number): Promise<AnswerTo<'record'>>;
}

export function pastRounds(code: string, platform: Platform): PastRounds {
  const { log, clock, giveWay } = platform;
  /** Where each round was dealt. */
  const starts: (Step & { readonly seq: number })[] = [];
  const inOrder = queue();
  let recent: Room | undefined;
  let stopForgetting: (() => void) | undefined;

  function remember(room: Room): Room {
    stopForgetting?.();
    stopForgetting = clock.after(RECENT_MS, () => (recent = undefined));
    return (recent = room);
  }

  /** The room as it was just before the next round was dealt. */
  async function replay(round: number, start: (typeof starts)[number]): Promise<Room> {
    let { room } = start;
    for await (const row of rowsAfter(log, code, start.seq - 1)) {
      const skipped = row.seq === start.seq ? start.entries : 0;
      for await (const next of statesIn(platform, row, room, skipped)) {
        if (roundCount(next) > round) return room;
        room = next;
      }
    }
    return room;
  }

  async function roomWith(round: number, now: Room): Promise<Room> {
    const start = starts[round - 1];
    if (!start || round >= roundCount(now)) return now;
    return remember(recent && roundCount(recent) === round ? recent : await replay(round, start));
  }

  return {
    note(before, step, seq) {
      if (roundCount(step.room) === starts.length) return;
      starts.push({ ...step, seq });
      remember(before);
    },
    record: (room, seat, round) =>
      inOrder(async () => {
        await giveWay();
        return { record: recordOf(await roomWith(round, room()), seat, round) };
      }),
  };
}
