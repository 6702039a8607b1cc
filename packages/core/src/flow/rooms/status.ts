// Puts the server's view of a room into words.
import { msg, verbatim, type Message } from '../../base/message.ts';
import { aliasOf } from '../../room/aliases.ts';
import type { PlayerView, RoomView } from '../../room/protocol.ts';
import type { RoomPlayer } from '../live-room.ts';

export const nameOf = ({ alias, name }: Pick<PlayerView, 'alias' | 'name'>): Message =>
  name ? verbatim(name) : aliasOf(alias).name;

function stateOf({ status, isAway }: PlayerView, { stage }: RoomView): Message {
  const isBusy = status === 'playing' || status === 'waiting';
  if (isAway && isBusy) return msg('room.state.away');
  return msg(`room.state.${stage === 'lobby' ? 'ready' : status}`);
}

export function playersOf(view: RoomView, seat?: number): RoomPlayer[] {
  return view.players.map((player) => {
    const { alias, name, ...rest } = player;
    const { icon, colour } = aliasOf(alias);
    // Two children may share a first name, and their made-up names then tell them apart.
    const isShared = name && view.players.some((other) => other !== player && other.name === name);
    const shown = isShared ? msg('room.named', { name, alias: nameOf({ alias }) }) : nameOf(player);
    return {
      ...rest,
      name: shown,
      icon,
      colour,
      isYou: player.seat === seat,
      state: stateOf(player, view),
    };
  });
}

export const roundName = ({ number, rounds }: RoomView): Message =>
  msg('room.round', { number, rounds });

export function summaryOf({ stage, players }: RoomView, seat?: number): Message[] {
  if (stage === 'lobby') return [msg('room.players', { count: players.length })];
  const dealt = players.filter(({ status }) => status !== 'waiting');
  const done = dealt.filter(({ status }) => status !== 'playing').length;
  const { place, total } = players.find((player) => player.seat === seat) ?? {};
  return [
    ...(place && total ? [msg('room.place', { place })] : []),
    stage === 'playing'
      ? msg('room.finished', { done, count: dealt.length })
      : msg('room.round-over'),
  ];
}
