// A seat belongs to a player, so a device that anybody has used asks who is joining.
import { msg, type Message } from '../../base/message.ts';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Action, type Outcome } from '../../shell/controller.ts';
import { goBack, MENU, type Navigation } from '../../shell/navigation.ts';
import { playerAction, takeName, type Answered } from '../../shell/players/ask-name.ts';
import { enrol, everyone, playUnder, switchTo } from '../../shell/players/window-player.ts';
import type { Session } from '../../shell/session.ts';
import { sameName } from '../../storage/players.ts';
import { ROOMS } from '../client/follow.ts';
import type { Joiner } from '../client/join.ts';
import { fullName } from '../client/names.ts';
import { codeInText, readInvitation } from '../client/site.ts';
import type { RoomSession } from '../client/session.ts';
import { keptTickets, type KeptTicket } from '../client/tickets.ts';

/** Whose seat a ticket is, as the room knows them. */
export function seatOf({ isHost, alias, name }: KeptTicket): Message | undefined {
  if (isHost) return msg('room.seat.host');
  return alias === undefined ? undefined : msg('room.seat', { alias: fullName({ alias, name }) });
}

/** Goes into a room, under the name that the visit was given if the host allows one. */
export async function goIn(session: Session, room: RoomSession | Refusal): Promise<Outcome> {
  if (isRefusal(room)) return room;
  const { pupil } = session.visit;
  const refusal = pupil ? await room.send({ type: 'name', name: pupil.slice(0, 80) }) : undefined;
  if (refusal) session.notify(refusal.message);
  return room.to();
}

export const toWho = (invitation: string): Navigation => ({
  navigate: () => [MENU, ROOMS, { page: 'room-who', invitation }],
});

/** A guest is nobody else, a program cannot say, and an unused device has nobody to mix up. */
export async function isWorthAsking(session: Session): Promise<boolean> {
  const { guest, unattended } = session.visit;
  return !guest && !unattended && (await everyone(session)).length > 0;
}

/** Follows a code or a link. A name from a flag says who is meant. */
export async function join(session: Session, joiner: Joiner, invitation: string): Promise<Outcome> {
  const read = readInvitation(invitation);
  if (isRefusal(read)) return read;
  const { pupil } = session.visit;
  if (pupil) await playUnder(session, pupil);
  else if (await isWorthAsking(session)) return toWho(invitation);
  return goIn(session, await joiner.join(invitation));
}

export const firstName = (name: string): string => name.split(' ')[0] ?? '';

/** A name that was typed under the notice that says so is sent, if the room is asking for one. */
async function giveName(room: RoomSession, typed: string): Promise<void> {
  const { view, seat } = room.getSnapshot();
  const you = view?.players.find((one) => one.seat === seat);
  if (!typed || !view?.switches.names || !you || you.name || room.ticket.isNameless) return;
  await room.send({ type: 'name', name: firstName(typed) });
}

export async function askWho(
  session: Session,
  joiner: Joiner,
  address: At<'room-who'>,
): Promise<Outcome> {
  const { invitation } = address;
  const read = readInvitation(invitation);
  if (isRefusal(read)) return goBack;

  async function enter(typed = ''): Promise<Outcome> {
    const room = await joiner.join(invitation);
    if (!isRefusal(room)) return giveName(room, typed).then(() => room.to());
    session.notify(room.message);
    return goBack;
  }
  const tapped: Answered['known'] = (player) => switchTo(session, player).then(() => enter());
  const then: Answered = {
    known: (player) => switchTo(session, player).then(() => enter(player.profile().name)),
    async newcomer(name) {
      const player = await enrol(session, name);
      return isRefusal(player) ? player : enter(name);
    },
  };
  const known: Action[] = [];
  const players = await everyone(session);
  for (const player of players) {
    const ticket = (await keptTickets(player)).find(({ code }) => code === read.code);
    known.push(playerAction(player, tapped, { icon: '🙂', detail: ticket && seatOf(ticket) }));
  }
  return page({
    id: 'pupil',
    title: msg('room.code', { code: codeInText(read.code) }),
    blocks: [
      { kind: 'heading', text: msg('players.title') },
      { kind: 'text', text: msg('room.name-is-shown'), style: 'note' },
    ],
    field: { kind: 'text', label: msg('pupil.name') },
    choices: [...known, action('skip-name', () => then.newcomer(''), { role: 'minor' }), back()],
    answer(typed) {
      // A card's player has a whole name, and is asked here for a first one.
      const names = players.map((player) => player.profile().name);
      const [meant = typed, other] = names.filter((name) =>
        sameName(firstName(name), typed.trim()),
      );
      return takeName(session, other === undefined ? meant : typed, then);
    },
  });
}
