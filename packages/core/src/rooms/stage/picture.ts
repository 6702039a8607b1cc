// The stage as the room's view and the stage's own make it, apart from what depends on time.
import { msg } from '../../base/message.ts';
import type { Show } from '../../engine/show.ts';
import type { RoomPlayer, RoomStatus } from '../../shell/live-room.ts';
import { eveningOf } from '../client/night-words.ts';
import type { RoomView } from '../rules/protocol.ts';
import type { Actor, Call, Stage, TableRow } from './model.ts';
import type { StageView } from './schema.ts';

export interface Picture extends Omit<Stage, 'beat' | 'act' | 'call' | 'clock'> {
  /** What is called out while there is no news. */
  readonly caption?: Call;
}

/** Where each player stood before the round follows from what it gave them, so a reload loses nothing. */
function tableOf(players: readonly RoomPlayer[]): TableRow[] {
  const placed = players.filter(({ place }) => place !== undefined);
  const earlier = ({ total = 0, points = 0 }: RoomPlayer): number => total - points;
  const before = [...placed].sort((a, b) => earlier(b) - earlier(a) || a.seat - b.seat);
  return placed.map((player, row) => ({ player, row, rowBefore: before.indexOf(player) }));
}

function phaseOf({ stage, setter, players }: RoomView): Stage['phase'] {
  return setter?.isSetting && players.every(({ status }) => status === 'waiting')
    ? 'setting'
    : stage;
}

function castOf(players: readonly RoomPlayer[], phase: Stage['phase'], sent?: StageView): Actor[] {
  const figures = new Map(sent?.figures.map((one) => [one.seat, one]));
  const pointsOf = ({ total, evening }: RoomPlayer): number | undefined =>
    phase === 'lobby' ? evening : total;
  const [most = 0, next = 0] = players.map((one) => pointsOf(one) ?? 0).sort((a, b) => b - a);
  // Somebody who is away has a board and a place on the stage. A latecomer may have neither.
  function isOn({ seat, status, hasLeft, isSetter }: RoomPlayer): boolean {
    if (phase === 'lobby' || phase === 'setting') return !hasLeft && !isSetter;
    return status !== 'waiting' || (figures.has(seat) && !hasLeft);
  }
  return players
    .filter(isOn)
    .map((player) => {
      const total = pointsOf(player);
      return {
        ...player,
        ...figures.get(player.seat),
        total,
        isLeader: total === most && most > next,
      };
    })
    .sort((a, b) => a.seat - b.seat);
}

function captionOf(
  view: RoomView,
  { phase, scene, cast }: Picture,
  setter?: RoomPlayer,
  show?: Show,
): Call | undefined {
  const { dragon, party, number, switches } = view;
  if (setter && view.setter?.isSetting)
    return { text: msg('night.is-setting', { name: setter.name }), mood: 'plain', player: setter };
  if (dragon?.outcome)
    return { text: msg(`night.dragon.${dragon.outcome}`), mood: dragon.hp ? 'plain' : 'good' };

  function text(): Call['text'] | undefined {
    if (phase === 'results') {
      const next = party?.[number];
      if (!next) return eveningOf(view);
      return switches.paused
        ? msg('night.paused')
        : msg('stage.next', { game: msg(`games.${next}.title`) });
    }
    if (dragon) return msg('stage.dragon.opening');
    if (view.setter?.isReplaced) return msg('night.dealer');
    if (view.isRedealt) return msg('night.struck');
    const isFresh = scene !== undefined && cast.every(({ status }) => status !== 'won');
    return isFresh ? show?.opening(scene) : undefined;
  }
  const words = text();
  return words && { text: words, mood: 'plain' };
}

export function pictureOf(
  view: RoomView,
  status: RoomStatus,
  sent?: StageView,
  show?: Show,
): Picture {
  const { round, dragon } = view;
  const { players, isPodium, awards } = status;
  const phase = phaseOf(view);
  const shown = sent?.round === round && phase !== 'lobby' ? sent : undefined;
  const cast = castOf(players, phase, shown);
  const setter = players.find(({ seat }) => seat === view.setter?.seat);
  const done = cast.filter((one) => one.status !== 'playing' && one.status !== 'waiting').length;
  const tallies = {
    lobby: msg('room.players', { count: cast.length }),
    playing: msg('room.finished', { done, count: cast.length }),
  };
  const picture = {
    ...{ phase, round, isPodium, cast, dragon },
    setter:
      view.setter?.isReplaced || cast.some(({ seat }) => seat === setter?.seat)
        ? undefined
        : setter,
    table: tableOf(players),
    scene: shown?.scene,
    reveal: phase === 'results' ? shown?.reveal : undefined,
    tally: phase === 'lobby' || phase === 'playing' ? tallies[phase] : undefined,
    awards: awards?.flatMap(({ kind, name, seat }) =>
      players.flatMap((player) => (player.seat === seat ? { kind, name, player } : [])),
    ),
  };
  return { ...picture, caption: captionOf(view, picture, setter, show) };
}
