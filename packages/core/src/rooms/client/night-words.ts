// Turns, the Dragon, a party and the evening, in words.
import { msg, type Message, type Translate } from '../../base/message.ts';
import type { RoomMode } from '../../shell/live-room.ts';
import type { Award, RoomView } from '../rules/protocol.ts';
import { distinctName } from './names.ts';

/** The evening's line names no more than these. */
const EVENING_LEADERS = 3;

export const modeNote = (mode: RoomMode | 'race'): Message => msg(`night.mode.${mode}.detail`);

export const awardName = ({ kind, game }: Award): Message =>
  kind === 'ace'
    ? msg('night.award.ace', { game: msg(`games.${game ?? ''}.title`) })
    : msg(`night.award.${kind}`);

function nameAt({ players }: RoomView, seat: number, t?: Translate): Message | undefined {
  const player = players.find((one) => one.seat === seat);
  return player && distinctName(player, players, t);
}

/** What the room is waiting for or up against, if that is more than who has finished. */
export function newsOf(view: RoomView, t?: Translate): Message | undefined {
  const { setter, dragon } = view;
  const name = setter?.isSetting ? nameAt(view, setter.seat, t) : undefined;
  if (name) return msg('night.is-setting', { name });
  if (dragon?.outcome) return msg(`night.dragon.${dragon.outcome}`);
  return dragon && msg('night.dragon.hp', { hp: dragon.hp, maxHp: dragon.maxHp });
}

function honoursOf(view: RoomView, t?: Translate): Message[] {
  const champions = view.players.filter(({ place, total }) => place === 1 && total);
  const names = champions.flatMap(({ seat }) => nameAt(view, seat, t) ?? []);
  const awards = view.awards?.flatMap((award) => {
    const value = nameAt(view, award.seat, t);
    return value ? msg('form.pair', { label: awardName(award), value }) : [];
  });
  return awards && names.length > 0 ? [msg('night.champion', { names }), ...awards] : [];
}

/** Until there has been another game, the evening is the same as the standings. */
export function eveningOf(view: RoomView, t?: Translate): Message | undefined {
  if (view.players.every(({ evening = 0, total = 0 }) => evening === total)) return undefined;
  const leaders = [...view.players]
    .sort((a, b) => (b.evening ?? 0) - (a.evening ?? 0))
    .slice(0, EVENING_LEADERS)
    .map((player) =>
      msg('night.leader', {
        name: distinctName(player, view.players, t),
        points: player.evening ?? 0,
      }),
    );
  return msg('night.evening', { leaders });
}

/** All that a room's page says besides its standings. */
export function nightLines(view: RoomView, t?: Translate): Message[] {
  const { stage, setter, clock, switches, mode, party, number } = view;
  const next = party?.[number];
  return [
    newsOf(view, t),
    stage === 'playing' && setter?.isReplaced && msg('night.dealer'),
    stage === 'playing' && view.isRedealt && msg('night.struck'),
    ...honoursOf(view, t),
    stage !== 'playing' && eveningOf(view, t),
    clock?.for === 'next' && !!next && msg('night.runs-on', { game: msg(`games.${next}.title`) }),
    stage === 'results' && mode === 'party' && switches.paused && msg('night.paused'),
  ].filter((line) => !!line);
}
