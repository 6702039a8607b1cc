// The pages before a room, and the commands that skip them.
import { msg, verbatim } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { catalogue, loadGame } from '../../engine/catalogue.ts';
import { checkOptions } from '../../engine/options.ts';
import { readAndTell } from '../../lists/open-list.ts';
import { keptLists, listKey } from '../../lists/storage/kept.ts';
import { languageAction } from '../../shell/actions.ts';
import type { At } from '../../shell/address.ts';
import {
  action,
  back,
  page,
  type Action,
  type Controller,
  type Outcome,
} from '../../shell/controller.ts';
import { open } from '../../shell/navigation.ts';
import type { RoomRequest } from '../../shell/visit.ts';
import type { Session } from '../../shell/session.ts';
import type { Joiner } from '../client/join.ts';
import type { RoomSession } from '../client/session.ts';
import { codeInText } from '../client/site.ts';
import { keptTickets } from '../client/tickets.ts';
import type { Plan } from '../rules/protocol.ts';
import { asHost } from './host-key.ts';
import { partyAction, partyPlan } from './party.ts';
import { planOf, usualRounds } from './plan.ts';
import { goIn, join, seatOf } from './who.ts';

const DAY_MS = 86_400_000;
const MOST_OFFERED = 3;

export async function roomsPage(session: Session, joiner: Joiner): Promise<Controller> {
  const { player, host, can } = session;
  const site = await joiner.findSite();
  const since = host.clock.date().getTime() - DAY_MS;
  const seats = (await keptTickets(player))
    .filter(({ used = 0 }) => used > since)
    .slice(0, MOST_OFFERED)
    .map((ticket) =>
      action(`room:${ticket.code}`, async () => goIn(session, await joiner.join(ticket.code)), {
        kind: 'room',
        label: msg('room.return', { code: codeInText(ticket.code) }),
        detail: seatOf(ticket),
        icon: '⏩',
      }),
    );
  // Without a server of its own, a terminal can still follow a link.
  const canJoin = !isRefusal(site) || can.reachOtherSites;
  return page({
    id: 'rooms',
    title: msg('choice.rooms'),
    blocks: [
      { kind: 'text', text: msg('room.intro') },
      isRefusal(site)
        ? { kind: 'text', text: site.message, style: 'warning' }
        : { kind: 'text', text: msg('room.private'), style: 'note' },
    ],
    field: canJoin
      ? {
          kind: can.reachOtherSites ? 'text' : 'number',
          label: msg(can.reachOtherSites ? 'room.ask-link' : 'room.ask-code'),
        }
      : undefined,
    answer: (invitation) => join(session, joiner, invitation),
    choices: [
      ...seats,
      !isRefusal(site) && action('host-room', open({ page: 'room-game' }), { icon: '📣' }),
      !isRefusal(site) && partyAction(session, joiner),
      back(),
      languageAction(session),
    ],
  });
}

/** Asks a host what to play, for a new room or for the one that the address names. */
export async function pickGame(
  session: Session,
  joiner: Joiner,
  { room }: At<'room-game'>,
  current?: RoomSession,
): Promise<Controller> {
  const games = await Promise.all(
    Object.entries(catalogue).map(async ([game, { icon }]): Promise<Action | false> => {
      const run = (): Outcome => open({ page: 'room-plan', game, room });
      return (
        !!(await loadGame(game)).race && {
          id: game,
          game,
          icon,
          label: msg(`games.${game}.title`),
          run,
        }
      );
    }),
  );
  const lists = (await keptLists(session.player)).map((list): Action => ({
    id: `list:${list.name}`,
    kind: 'list',
    label: verbatim(list.name),
    icon: '📝',
    run: () => open({ page: 'room-plan', id: listKey(list), room }),
  }));
  return page({
    id: 'room-game',
    title: msg('menu.title'),
    choices: [
      ...games,
      partyAction(session, joiner, current),
      ...lists,
      action('lists', open({ page: 'lists' }), { icon: '📝', role: 'minor' }),
      back(),
    ],
  });
}

export async function hostByRequest(
  session: Session,
  joiner: Joiner,
  request: RoomRequest,
): Promise<Outcome> {
  const { hostPlays, seed, switches, mode } = request;
  const host = (plan: Plan): ReturnType<typeof asHost> =>
    asHost(session, async (typed) => goIn(session, await joiner.host(plan, switches, typed)));
  if (mode === 'party') return host({ ...partyPlan(session, hostPlays), seed });
  const game = await loadGame(request.game);
  session.need(game.id);
  const read = await checkOptions(game.options, request.options, session.host.content);
  if (isRefusal(read)) return read;
  const list = request.words && (await readAndTell(session, request.words));
  if (isRefusal(list)) return list;
  const { rounds = await usualRounds(game, list) } = request;
  const chosen = { options: read.options, seed, list, rounds, hostPlays, mode };
  return host(planOf(session, game, { ...chosen, hasEqualTurns: request.rounds === undefined }));
}
