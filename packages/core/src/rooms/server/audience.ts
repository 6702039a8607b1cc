import { refuse, type Refusal } from '../../base/refusal.ts';
import { handInsOf } from '../rules/hand-ins.ts';
import { HOST_SEAT } from '../rules/protocol.ts';
import type { BoardView, HandInRow, RoomView, SeatView } from '../rules/protocol.ts';
import type { AnswerTo, Push } from '../rules/requests.ts';
import type { Room } from '../rules/room.ts';
import { isMilestone, roomView } from '../rules/room-view.ts';
import { apartFromScores, scoresIn } from '../rules/scores.ts';
import { boardView, ownPuzzle, removedFrom, taskView } from '../rules/seat-views.ts';
import { watchers } from '../stage/watchers.ts';
import type { Attendance } from './attendance.ts';
import type { Peer } from './platform.ts';

interface Member {
  readonly seat: number;
  /** The board that they were last sent, to be compared by identity. */
  board?: unknown;
  /** Whether they have moved since the last tick, and so are likely to again before the next. */
  isMoving?: boolean;
  /** Whether the latest scores are being kept for the answer to that move. */
  lacksScores?: boolean;
  /** For the host: the hand-ins that they were last sent, as JSON. */
  handIns?: Set<string>;
}

/** The connections to one room, and what each has yet to be told. */
export interface Audience {
  readonly size: () => number;
  /** Gives all that a seat can see. */
  seat(peer: Peer, seat: number, room: Room): SeatView;
  unseat(peer: Peer): void;
  /** The answer to a player's own move: their board, and any scores that they lack. */
  afterMove(peer: Peer, room: Room): AnswerTo<'play'>;
  allFor(peer: Peer, room: Room): SeatView;
  watch(peer: Peer, isOn: boolean, room: Room): AnswerTo<'watch'>;
  /** Sends what cannot wait: new boards, and the room if more than its standings has changed. */
  update(room: Room): void;
  /** Sends the standings and the hand-ins, if they have changed. */
  tick(): void;
  dismiss(refusal: Refusal): void;
}

export function gather(broadcast: Push, present: Attendance, now: () => number): Audience {
  const members = new Map<Peer, Member>();
  const stage = watchers();
  let latest: Room | undefined;
  let isStale = false;
  /** What everyone was last sent, or is about to be. */
  let shown = { rest: '', scores: [] as number[] };

  const viewOf = (room: Room): RoomView => roomView(room, present.isHere, now());

  const boardAt = (room: Room, seat: number): unknown => room.latest?.boards.get(seat);

  function boardFor(member: Member, room: Room): BoardView | undefined {
    member.board = boardAt(room, member.seat);
    return boardView(room, member.seat);
  }

  function afterMove(peer: Peer, room: Room): AnswerTo<'play'> {
    const member = members.get(peer);
    if (!member) return {};
    const board = boardFor(member, room);
    const scores = member.lacksScores ? shown.scores : undefined;
    member.isMoving = !board?.winners && !board?.waitsFor;
    member.lacksScores = false;
    return { board, scores };
  }

  function handInsFor(member: Member | undefined, room: Room): HandInRow[] | undefined {
    if (member?.seat !== HOST_SEAT) return undefined;
    const all = new Map(handInsOf(room).map((one) => [JSON.stringify(one), one]));
    const fresh = [...all].flatMap(([text, one]) => (member.handIns?.has(text) ? [] : one));
    member.handIns = new Set(all.keys());
    return fresh.length > 0 ? fresh : undefined;
  }

  function allFor(peer: Peer, room: Room, view = viewOf(room)): SeatView {
    const member = members.get(peer);
    if (member) member.lacksScores = false;
    return {
      board: member && boardFor(member, room),
      room: view,
      task: member && taskView(room, member.seat),
      own: member && ownPuzzle(room, member.seat),
      handIns: handInsFor(member, room),
      removed: member?.seat === HOST_SEAT ? removedFrom(room) : undefined,
    };
  }

  function watch(peer: Peer, isOn: boolean, room: Room): AnswerTo<'watch'> {
    const member = members.get(peer);
    stage.remove(peer);
    return isOn && member ? { onStage: stage.add(peer, member.seat === HOST_SEAT, room) } : {};
  }

  function unseat(peer: Peer): void {
    stage.remove(peer);
    const member = members.get(peer);
    if (member) present.went(member.seat);
    isStale = members.delete(peer) || isStale;
  }

  function turnOut(peer: Peer, refusal: Refusal): void {
    unseat(peer);
    peer.push('dismissed', refusal);
    peer.disconnect();
  }

  function update(room: Room): void {
    if (room === latest) return;
    const view = !latest || isMilestone(latest, room) ? viewOf(room) : undefined;
    [latest, isStale] = [room, true];
    if (view) shown = { rest: apartFromScores(view), scores: scoresIn(view) };
    for (const [peer, member] of members) {
      const { gone } = room.seats[member.seat] ?? {};
      if (gone) turnOut(peer, refuse('room', gone));
      else if (view) peer.push('all', allFor(peer, room, view));
      else if (member.board !== boardAt(room, member.seat)) {
        const board = boardFor(member, room);
        if (board) peer.push('board', board);
      }
    }
    if (view) stage.tell(room);
    else stage.moved(room);
  }

  /** Sends the whole room if it must. Says whether there are new scores to send instead. */
  function look(room: Room): boolean {
    const [view, before] = [viewOf(room), shown];
    shown = { rest: apartFromScores(view), scores: scoresIn(view) };
    if (shown.rest === before.rest)
      return shown.scores.some((one, at) => one !== before.scores[at]);
    broadcast('room', view);
    for (const member of members.values()) member.lacksScores = false;
    return false;
  }

  // A write to a socket costs more than all the rules. So whoever is busy moving gets the scores
  // with their next answer or, if they stop, at the next tick.
  function tick(): void {
    const changed = isStale ? latest : undefined;
    const areNew = !!changed && look(changed);
    isStale = false;
    if (changed) stage.tell(changed);
    for (const [peer, member] of members) {
      const isOwed = areNew || member.lacksScores;
      member.lacksScores = isOwed && member.isMoving;
      member.isMoving = false;
      const scores = isOwed && !member.lacksScores ? shown.scores : undefined;
      const handIns = changed && handInsFor(member, changed);
      if (handIns) peer.push('hand-ins', { handIns, scores });
      else if (scores) peer.push('scores', scores);
    }
  }

  return {
    size: () => members.size,
    seat(peer, seat, room) {
      if (!members.has(peer)) present.came(seat);
      members.set(peer, { seat });
      isStale = true;
      return allFor(peer, room);
    },
    dismiss(refusal) {
      for (const peer of members.keys()) turnOut(peer, refusal);
    },
    ...{ unseat, afterMove, allFor, watch, update, tick },
  };
}
