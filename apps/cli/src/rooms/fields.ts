import { secondsLeft, type RoomStatus, type Translate } from '@parlour/core';

/** The `room` of `--json`. */
export function roomFields(status: RoomStatus, t: Translate): object {
  const { code, link, stage, round, mode, clock, dragon, awards, isPodium } = status;
  const players = status.players.map((player) => {
    const { name, isYou, isAway, hasLeft, isCutOff, isSetter } = player;
    const { progress, points, total, place, evening } = player;
    return {
      ...{ name: t(name), status: player.status, you: isYou, away: !!isAway },
      ...{ left: hasLeft, cutOff: isCutOff, setter: isSetter },
      ...{ progress, points, total, place, evening },
    };
  });
  const nameAt = (seat: number): string | undefined =>
    players[status.players.findIndex((player) => player.seat === seat)]?.name;
  return {
    ...{ code, link, stage, round, mode, podium: isPodium || undefined, players, dragon },
    clock: clock && { for: clock.for, seconds: secondsLeft(clock, Date.now()) },
    awards: awards?.map(({ kind, game, seat }) => ({ kind, game, name: nameAt(seat) })),
  };
}
