// What a player knows of a room, and the same in words.
import { msg, type Message, type Translate } from '../../base/message.ts';
import type { Refusal } from '../../base/refusal.ts';
import type { RoomPlayer, RoomStatus } from '../../shell/live-room.ts';
import type { Session } from '../../shell/session.ts';
import { aliasOf } from '../rules/aliases.ts';
import type { StageView } from '../stage/schema.ts';
import {
  HOST_SEAT,
  type PlayerView,
  type RemovedPlayer,
  type RoomView,
  type SeatView,
} from '../rules/protocol.ts';
import type { Kept } from './keeping.ts';
import { distinctName } from './names.ts';
import { awardName, newsOf } from './night-words.ts';
import type { OwnTask } from './own-task.ts';
import type { RoundGame } from './round-game.ts';
import { linkTo } from './site.ts';
import type { KeptTicket } from './tickets.ts';

export interface RoomState extends Kept {
  /** These two are missing until the server has first answered. */
  readonly seat?: number;
  readonly view?: RoomView;
  readonly removed?: readonly RemovedPlayer[];
  readonly isConnected: boolean;
  /** Why the seat is lost. */
  readonly ending?: Refusal;
  readonly playing?: RoundGame;
  /** The stage as it was last sent, which is only while it is watched. */
  readonly onStage?: StageView;
  /** Set while it is the player's turn to set. */
  readonly task?: OwnTask;
  /** The puzzle that they last set, and the typed word that a host last asked to see. */
  readonly own?: SeatView['own'];
  readonly typed?: string;
  /** How much longer than the room's clock the player has. */
  readonly lag?: number;
}

type Verdict = Pick<RoomPlayer, 'state' | 'mark'>;

export const isPodium = ({ stage, number, rounds }: RoomView): boolean =>
  stage === 'results' && number >= rounds;

const said = (state: string, mark?: Verdict['mark']): Verdict => ({
  state: msg(`room.state.${state}`),
  mark,
});

export const isYourTurn = ({ task, playing }: RoomState): boolean =>
  !!task || playing?.isWaiting() === false;

function inRound(player: PlayerView, { stage, setter }: RoomView): Verdict {
  const { status, isAway, isCutOff, isSetter } = player;
  const mark = status === 'waiting' ? undefined : status;
  if (isSetter && setter?.isSetting) return { state: msg('night.state.setting'), mark };
  if (isSetter && !mark) return { state: msg('night.state.set') };
  if (setter?.isSetting && !mark) return said(isAway ? 'away' : 'ready');
  if (isCutOff) return said('cut-off');
  if (status === 'waiting' && stage === 'results') return said('missed');
  if (isAway && (status === 'playing' || status === 'waiting')) return said('away', mark);
  return said(stage === 'lobby' ? 'ready' : status, mark);
}

/** A podium speaks of the whole series, whose winner may have lost its last round, or every one. */
function onPodium(player: PlayerView, view: RoomView): Verdict {
  const { place, total, wins, status } = player;
  const isOneRound = view.rounds === 1;
  if (place === 1 && total && !(isOneRound && status === 'won')) return said('winner', 'won');
  if (isOneRound || (status === 'waiting' && total === undefined)) return inRound(player, view);
  return wins ? { state: msg('room.state.wins', { wins, rounds: view.rounds }) } : said('done');
}

function verdictOn(player: PlayerView, view: RoomView): Verdict {
  const { state, mark } = isPodium(view) ? onPodium(player, view) : inRound(player, view);
  if (!player.hasLeft) return { state, mark };
  return mark ? { state: msg('room.state.and-left', { state }), mark } : said('left');
}

function playersOf(view: RoomView, seat?: number, t?: Translate): RoomPlayer[] {
  return view.players.map((player) => {
    const { alias, name: _, ...rest } = player;
    const { icon, colour } = aliasOf(alias);
    return {
      ...rest,
      ...verdictOn(player, view),
      name: distinctName(player, view.players, t),
      icon,
      colour,
      isYou: player.seat === seat,
    };
  });
}

export const roundName = ({ number, rounds }: RoomView): Message =>
  msg('room.round', { number, rounds });

/** A round also waits for whoever is away and has not begun. */
export const countAwaited = (
  players: readonly Pick<PlayerView, 'status' | 'isAway' | 'isSetter' | 'hasLeft'>[],
): number =>
  players.filter(
    ({ status, isAway, isSetter, hasLeft }) =>
      status === 'playing' || (status === 'waiting' && isAway && !isSetter && !hasLeft),
  ).length;

function summaryOf(view: RoomView, seat?: number, t?: Translate): Message[] {
  const { stage, players } = view;
  if (stage === 'lobby') return [msg('room.players', { count: players.length })];
  const done = players.filter(({ status }) => status !== 'waiting' && status !== 'playing').length;
  const { place, total, isSetter } = players.find((player) => player.seat === seat) ?? {};
  const news = newsOf(view, t);
  if (news && view.setter?.isSetting) return [isSetter ? roundName(view) : news];
  return [
    ...(place && total ? [msg('room.place', { place })] : []),
    ...(total ? [msg('room.points', { count: total })] : []),
    news ??
      (stage === 'playing'
        ? msg('room.finished', { done, count: done + countAwaited(players) })
        : msg('room.round-over')),
  ];
}

export function statusOf(
  session: Session,
  { code, publicSite }: KeptTicket,
  state: RoomState,
): RoomStatus {
  const { view, seat, task, lag = 0, isConnected, ending } = state;
  const { clock } = view ?? {};
  // A guest's moves are only in memory.
  const waiting = msg(session.visit.guest ? 'room.reconnecting.guest' : 'room.reconnecting');
  return {
    code,
    link: linkTo(publicSite, code),
    game: view?.game ?? '',
    stage: view?.stage ?? 'lobby',
    round: view?.round ?? 0,
    players: view ? playersOf(view, seat, session.translator()) : [],
    summary: view ? summaryOf(view, seat, session.translator()) : [],
    mode: view?.mode,
    isHost: seat === HOST_SEAT,
    isPodium: !!view && isPodium(view),
    isYourTurn: isYourTurn(state),
    offers: task?.offers.map(({ text }) => text),
    clock: clock?.for === 'playing' ? { ...clock, endsAt: clock.endsAt + lag } : clock,
    dragon: view?.dragon,
    awards: view?.awards?.map((award) => ({ ...award, name: awardName(award) })),
    trouble: ending?.message ?? (isConnected ? undefined : waiting),
    hasEnded: ending !== undefined,
  };
}
