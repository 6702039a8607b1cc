// Who is ahead. Places go by exact results, and points are those results rounded for show.
import type { PlayerView } from './protocol.ts';
import { hasMissed, hasPlayed, isUnranked, playersOf, roundInPlay, roundOnShow } from './room.ts';
import type { Board, Result, Room, Round } from './room.ts';
import { resultIn } from './summary.ts';
import { isReplaced } from './turns.ts';

interface Score {
  readonly seat: number;
  /** In rounds: a perfect one adds 1. */
  readonly earned: number;
  /** The same, less what a round that is still on has given a player who is out of it. */
  readonly counted: number;
  readonly isOut: boolean;
  readonly wins: number;
  /** How many rounds were played to their goal, and how long those took. */
  readonly finishes: number;
  readonly took: number;
}

/** Closer than this, two results differ only by the order that they were added up in. */
const HAIR = 1e-9;

export const pointsOf = (earned = 0): number => Math.round(100 * earned);

function statusOf({ race }: Round, board?: Board): PlayerView['status'] {
  if (!board?.winners) return board ? 'playing' : 'waiting';
  if (board.winners.length > 0) return 'won';
  return board.beforeCut || race.hasNoLosers ? 'done' : 'lost';
}

/** A player's results in the series that points are added up over. */
function resultsOf(room: Room, seat: number): Result[] {
  const results: Result[] = [];
  for (const summary of room.past.slice(room.earlier)) {
    const result = summary.results.get(seat);
    if (result) results.push(result);
  }
  const round = roundOnShow(room);
  const latest = round && resultIn(round, seat);
  if (latest) results.push(latest);
  return results;
}

export function scoreOf(room: Room, seat: number): Score {
  const round = roundInPlay(room);
  const isOut = !!round && statusOf(round, round.boards.get(seat)) === 'lost';
  const score = { seat, earned: 0, counted: 0, isOut, wins: 0, finishes: 0, took: 0 };
  for (const { earned, isWon, took } of resultsOf(room, seat)) {
    // Only the last result can be of a round that is still on.
    score.counted = isOut ? score.earned : score.earned + earned;
    score.earned += earned;
    if (isWon) score.wins++;
    if (took !== undefined) score.finishes++;
    score.took += took ?? 0;
  }
  return score;
}

const more = (a: number, b: number): number => (Math.abs(a - b) < HAIR ? 0 : b - a);

/** Negative if `a` is ahead, and 0 if the two share a place. */
const compare = (a: Score, b: Score): number =>
  more(a.counted, b.counted) ||
  Number(a.isOut) - Number(b.isOut) ||
  more(a.earned, b.earned) ||
  (a.earned > 0 ? b.finishes - a.finishes || a.took - b.took : 0);

const hasPlayedIn = (room: Room, seat: number): boolean =>
  resultsOf(room, seat).some(({ lastId, isSetter }) => isSetter ?? lastId !== undefined);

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
    const { seat, earned, wins } = score;
    const { progress = 0 } = round.boards.get(seat)?.standing ?? {};
    return Object.assign(unranked(seat), {
      progress: Math.round(100 * progress),
      points: pointsOf(resultIn(round, seat)?.earned),
      total: pointsOf(earned),
      evening: (room.banked.get(seat) ?? 0) + pointsOf(earned),
      wins,
      place,
    });
  });
  return [...ranked, ...contestants.filter((seat) => !placed.includes(seat)).map(unranked)];
}
