import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { NO_ROOM } from '../rules/apply.ts';
import { dueAt, resume, whatIsDue } from '../rules/pacing.ts';
import type { AnswerTo, RequestOf } from '../rules/requests.ts';
import { openRoom } from '../rules/seating.ts';
import { attendance } from './attendance.ts';
import { gather, type Audience } from './audience.ts';
import { keepRoom, type KeptRoom, type Request } from './kept-room.ts';
import type { Platform } from './platform.ts';
import { roomClock } from './room-clock.ts';

/** How often standings are sent. */
const TICK_MS = 1000;
/** A quiet room looks at its log after this many ticks, in case another process is serving it too. */
const QUIET_TICKS = 3;
/** A room that nobody is connected to leaves memory after this many. */
const EMPTY_TICKS = 10;
/** After these, there is no room to stay in. */
const FINAL = ['unknown', 'damaged'];

export interface ServedRoom extends Pick<KeptRoom, 'ask' | 'record'> {
  readonly audience: Audience;
}

/** The rooms that this process has in memory. */
export interface Rooms extends Pick<Platform, 'keyOf'> {
  readonly open: (opening: RequestOf<'open'>) => Promise<AnswerTo<'open'> | Refusal>;
  /** Whether there is such a room is found out by asking it something. */
  readonly at: (code: string) => ServedRoom;
  readonly close: () => void;
}

export function serveRooms(platform: Platform): Rooms {
  const { log, clock, keyOf } = platform;
  const rooms = new Map<string, ServedRoom & { stop: () => void }>();

  function load(code: string): ServedRoom {
    let [quiet, empty, unanswered] = [0, 0, 0];
    let latest = NO_ROOM;
    const time = roomClock(clock);
    const presence = attendance(time.now);
    const audience = gather(platform.everyoneIn(code), presence, time.now);
    const kept = keepRoom(code, { ...platform, presence }, time, (room) => {
      latest = room;
      audience.update(room);
    });

    function ask({ decide, answer }: Request): void {
      [quiet, unanswered] = [0, unanswered + 1];
      kept.ask({
        decide,
        answer(result) {
          unanswered--;
          answer(result);
        },
      });
    }

    function tick(): void {
      served.stop = clock.after(TICK_MS, tick);
      audience.tick();
      if (unanswered > 0) return;
      empty = audience.size() > 0 ? 0 : empty + 1;
      if (empty > EMPTY_TICKS) {
        served.stop();
        rooms.delete(code);
      } else if (empty === 0 && (++quiet >= QUIET_TICKS || dueAt(latest) <= time.now())) {
        ask({
          decide: whatIsDue,
          answer(result) {
            if (isRefusal(result) && FINAL.includes(result.refused)) audience.dismiss(result);
          },
        });
      }
    }

    // Each room has its own beat, which spreads their standings over the second.
    const served = { ask, record: kept.record, audience, stop: clock.after(TICK_MS, tick) };
    rooms.set(code, served);
    ask({ decide: resume, answer: () => undefined });
    return served;
  }

  async function open(opening: RequestOf<'open'>): Promise<AnswerTo<'open'> | Refusal> {
    const at = clock.date().getTime();
    const change = await openRoom(keyOf(opening.token), opening, { ...platform, time: at });
    if (isRefusal(change)) return change;
    const entries = JSON.stringify(change.entries);
    try {
      for (;;) {
        const code = platform.newCode();
        if (await log.append({ code, seq: 1, at, entries })) return { code };
      }
    } catch {
      return refuse('room', 'unavailable');
    }
  }

  return {
    open,
    keyOf,
    at: (code) => rooms.get(code) ?? load(code),
    close() {
      for (const { stop } of rooms.values()) stop();
    },
  };
}
