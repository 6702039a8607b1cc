// Who is ahead. Places go by points, and then by the exact results that those are a rounding of.
import type { PlayerView } from './protocol.ts';
import { hasMissed, hasPlayed, isUnranked, playersOf, roundOnShow } from './room.ts';
import type { Board, Room, Round, Tally } from './room.ts';
import { resultIn } from './summary.ts';
import { NO_TALLY, withResult } from './tally.ts';
import { isReplaced } from './turns.ts';

interface Score {
  readonly seat: number;
  readonly tally: Tally;
  /** The points that the round on show has given. */
  readonly latest: number;
  /** All points, less what a round that is still on has given a player who is out of it. */
  readonly counted: number;
  readonly isOut: boolean;
}

/** Closer than this, two results differ only by the order that they were added up in. */
const HAIR = 1e-9;

function statusOf({ race }: Round, board?: Board): PlayerView['status'] {
  if (!board?.winners) return board ? 'playing' : 'waiting';
  if (board.winners.length > 0) return 'won';
  return board.beforeCut || race.hasNoLosers ? 'done' : 'lost';
}

export function scoreOf(room: Room, seat: number): Score {
  const round = roundOnShow(room);
  const before = room.tallies.get(seat) ?? NO_TALLY;
  const result = round && resultIn(round, seat);
  const tally = result ? withResult(before, result) : before;
  const isOut = !!round && !round.isOver && statusOf(round, round.boards.get(seat)) === 'lost';
  const counted = isOut ? before.points : tally.points;
  return { seat, tally, latest: tally.points - before.points, counted, isOut };
}

const more = (a: number, b: number): number => (Math.abs(a - b) < HAIR ? 0 : b - a);

/** Negative if `a` is ahead, and 0 if the two share a place. */
const compare = (a: Score, b: Score): number =>
  b.counted - a.counted ||
  Number(a.isOut) - Number(b.isOut) ||
  b.tally.points - a.tally.points ||
  more(a.tally.earned, b.tally.earned) ||
  (a.tally.earned > 0 ? b.tally.finishes - a.tally.finishes || a.tally.took - b.tally.took : 0);

const hasPlayedIn = (room: Room, seat: number): boolean => scoreOf(room, seat).tally.hasPlayed;

/** Whoever has played keeps their place after leaving. Whoever is removed has none. */
function contestantsOf(room: Room): number[] {
  const present = playersOf(room);
  return room.seats.flatMap(({ gone }, seat) => {
    const counts = gone === 'left' && hasPlayedIn(room, seat);
    return counts || present.includes(seat) ? seat : [];
  });
}

/** The leader first, and then those who have no place in the order that they came. */
export function standingsOf(room: Room, isHere: (seat: number) => boolean): PlayerView[] {
  const { seats, switches } = room;
  const round = roundOnShow(room);
  const isHidden = isUnranked(room);
  const setter = round?.turn?.seat;

  /** A board that was dealt to somebody who never came to it is not their game. */
  function boardOf(seat: number): Board | undefined {
    const board = round?.boards.get(seat);
    return hasMissed(board) || (!hasPlayed(board) && !isHere(seat)) ? undefined : board;
  }

  function unranked(seat: number): PlayerView {
    const { alias = 0, name, gone } = seats[seat] ?? {};
    const board = boardOf(seat);
    const result = round ? statusOf(round, board) : 'waiting';
    return {
      seat,
      alias,
      name: switches.names ? name : undefined,
      status: isHidden && board?.winners ? 'done' : result,
      isAway: isHere(seat) ? undefined : true,
      hasLeft: gone && true,
      // Against the Dragon, not even being slow is told.
      isCutOff: (room.plan.mode !== 'together' && !!board?.beforeCut) || undefined,
      isSetter: (seat === setter && !(round && isReplaced(round))) || undefined,
      evening: isHidden ? undefined : (room.banked.get(seat) ?? 0),
    };
  }

  const contestants = contestantsOf(room);
  if (!round || isHidden) return contestants.map(unranked);
  const placed = contestants.filter((seat) => boardOf(seat) ?? hasPlayedIn(room, seat));
  const scores = placed.map((seat) => scoreOf(room, seat)).sort(compare);
  let place = 1;
  const ranked = scores.map((score, at) => {
    if (compare(scores[at - 1] ?? score, score) !== 0) place = at + 1;
    const { seat, tally, latest } = score;
    const { points: total, wins } = tally;
    const { progress = 0 } = round.boards.get(seat)?.standing ?? {};
    return Object.assign(unranked(seat), {
      progress: Math.round(100 * progress),
      points: latest,
      total,
      evening: (room.banked.get(seat) ?? 0) + total,
      wins,
      place,
    });
  });
  return [...ranked, ...contestants.filter((seat) => !placed.includes(seat)).map(unranked)];
}
