// The stage as the room's view and the stage's own make it, apart from what depends on time.
import type { RoomPlayer, RoomStatus } from '../../shell/live-room.ts';
import { isPodium } from '../client/status.ts';
import type { RoomView } from '../rules/protocol.ts';
import type { Actor, Stage, TableRow } from './model.ts';
import type { StageView } from './schema.ts';

export type Picture = Omit<Stage, 'beat' | 'act' | 'call'>;

/** Where each player stood before the round follows from what it gave them, so a reload loses nothing. */
function tableOf(players: readonly RoomPlayer[]): TableRow[] {
  const placed = players.filter(({ place }) => place !== undefined);
  const earlier = ({ total = 0, points = 0 }: RoomPlayer): number => total - points;
  const before = [...placed].sort((a, b) => earlier(b) - earlier(a) || a.seat - b.seat);
  return placed.map((player, row) => ({ player, row, rowBefore: before.indexOf(player) }));
}

export function pictureOf(view: RoomView, status: RoomStatus, sent?: StageView): Picture {
  const { stage: phase, round } = view;
  const { players, summary } = status;
  const shown = sent?.round === round && phase !== 'lobby' ? sent : undefined;
  const figures = new Map(shown?.figures.map((one) => [one.seat, one]));
  // Somebody who is away has a board and a place on the stage. A latecomer may have neither.
  const isOn = ({ seat, status: state, hasLeft }: RoomPlayer): boolean =>
    phase === 'lobby' || state !== 'waiting' || (figures.has(seat) && !hasLeft);
  const cast: Actor[] = players
    .filter(isOn)
    .map((player) => ({ ...player, ...figures.get(player.seat) }))
    .sort((a, b) => a.seat - b.seat);
  return {
    ...{ phase, round, cast },
    isPodium: isPodium(view),
    table: tableOf(players),
    scene: shown?.scene,
    reveal: phase === 'results' ? shown?.reveal : undefined,
    tally: phase === 'results' ? undefined : summary.at(-1),
  };
}
