import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { NO_ROOM } from '../rules/apply.ts';
import type { Change } from '../rules/change.ts';
import type { LogEntry } from '../rules/log-entry.ts';
import type { AnswerTo } from '../rules/requests.ts';
import type { Room } from '../rules/room.ts';
import type { Moment } from '../rules/surroundings.ts';
import { pastRounds, type Step } from './past-rounds.ts';
import { Damage, LIFETIME_MS, type Platform } from './platform.ts';
import { rowsAfter, statesIn } from './replay.ts';
import type { RoomClock } from './room-clock.ts';

export interface Request {
  /** It may be asked again, if the log turns out to have moved on. */
  readonly decide: (room: Room, moment: Moment) => Promise<Change | Refusal>;
  /** Called once, and with a room only when that room is in the log. */
  readonly answer: (result: Room | Refusal) => void;
}

export interface KeptRoom {
  readonly ask: (request: Request) => void;
  /** A player's record of any round, which for an earlier one is read back from the log. */
  readonly record: (seat: number, round: number) => Promise<AnswerTo<'record'> | Refusal>;
}

const UNAVAILABLE = refuse('room', 'unavailable');
const UNKNOWN = refuse('room', 'unknown');
const DAMAGED = refuse('room', 'damaged');

/**
 * One room, kept in step with its log. Requests are decided in order, and all that wait together are
 * written as one row. `changed` hears of each new state after the requests have had their answers.
 */
export function keepRoom(
  code: string,
  platform: Platform & Pick<Moment, 'presence'>,
  clock: RoomClock,
  changed: (room: Room) => void,
): KeptRoom {
  const { log, giveWay, failed, warn, content, entropy, presence } = platform;
  const past = pastRounds(code, platform);
  const waiting: Request[] = [];
  let room = NO_ROOM;
  let seq = 0;
  let checkedAt = log.breaks();
  let [isWorking, isDamaged] = [false, false];

  /** Moves on by one row of the log. */
  function advance(steps: readonly Step[]): void {
    seq++;
    for (const step of steps) {
      past.note(room, step, seq);
      room = step.room;
    }
  }

  /** Takes in what this process has not seen, and says whether there was any. */
  async function catchUp(): Promise<boolean> {
    const before = seq;
    for await (const row of rowsAfter(log, code, seq)) {
      const steps: Step[] = [];
      for await (const state of statesIn(platform, row, room)) {
        steps.push({ room: state, entries: steps.length + 1 });
      }
      advance(steps);
      clock.saw(row.at);
    }
    return seq > before;
  }

  /** Rows that followed a gap could never be read, so none is written after one. */
  async function checkLastRow(): Promise<void> {
    const breaks = log.breaks();
    const rows = seq > 0 ? await log.read(code, seq - 1) : [{ seq }];
    if (rows.at(0)?.seq !== seq) throw new Damage(seq, 'is missing');
    checkedAt = breaks;
  }

  /** A request that trips up the rules is refused, and costs the others nothing. */
  const attempt = (request: Request, on: Room, moment: Moment): Promise<Change | Refusal> =>
    request.decide(on, moment).catch((error: unknown) => {
      failed(error);
      return refuse('room', 'malformed');
    });

  /** Gives each request's refusal, if it has one. */
  async function commit(requests: readonly Request[]): Promise<(Refusal | undefined)[]> {
    if (isDamaged) return requests.map(() => DAMAGED);
    if (checkedAt !== log.breaks()) await checkLastRow();
    const time = clock.now();
    const moment = { time, content, clock: platform.clock, entropy, presence };
    const isThere = seq > 0 && time - room.used < LIFETIME_MS;
    const refusals: (Refusal | undefined)[] = [];
    const entries: LogEntry[] = [];
    const steps: Step[] = [];
    for (const request of requests) {
      if (refusals.length > 0) await giveWay();
      const change = isThere ? await attempt(request, steps.at(-1)?.room ?? room, moment) : UNKNOWN;
      refusals.push(isRefusal(change) ? change : undefined);
      if (isRefusal(change)) continue;
      entries.push(...change.entries);
      steps.push({ room: change.room, entries: entries.length });
    }
    // Another process may have written, or a commit whose answer was lost may have gone through.
    // A write finds that out by the key, and anything else has to look.
    if (entries.length === 0) return (await catchUp()) ? commit(requests) : refusals;
    if (await log.append({ code, seq: seq + 1, at: time, entries: JSON.stringify(entries) })) {
      advance(steps);
      return refusals;
    }
    await catchUp();
    return commit(requests);
  }

  /** The log names no room, as its code lets anybody in. */
  function refusalFor(error: unknown): Refusal {
    if (!(error instanceof Damage)) return UNAVAILABLE;
    if (!isDamaged) warn(`A room is damaged, and cannot go on: ${error.message}.`);
    isDamaged = true;
    return DAMAGED;
  }

  async function work(): Promise<void> {
    isWorking = true;
    while (waiting.length > 0) {
      await log.nextCommit();
      const requests = waiting.splice(0);
      const refusals = await commit(requests).catch(refusalFor);
      const refusalOf = (at: number): Refusal | undefined =>
        isRefusal(refusals) ? refusals : refusals[at];
      try {
        requests.forEach(({ answer }, at) => answer(refusalOf(at) ?? room));
        // A room that is only half read is shown to nobody.
        if (seq > 0 && !isRefusal(refusals) && !isDamaged) changed(room);
      } catch (error) {
        failed(error);
      }
    }
    isWorking = false;
  }

  return {
    ask(request) {
      waiting.push(request);
      if (!isWorking) void work();
    },
    record: (seat, round) => past.record(() => room, seat, round).catch(refusalFor),
  };
}
