// A room's own page: its lobby, its standings, each round's results and the podium.
import { msg, verbatim, type Message, type Translate } from '../../base/message.ts';
import { reachOf } from '../../base/reach.ts';
import { back, type Controller } from '../../shell/controller.ts';
import { reopen } from '../../shell/navigation.ts';
import type { Block } from '../../shell/blocks.ts';
import type { Page } from '../../shell/screen.ts';
import type { Session } from '../../shell/session.ts';
import { modeNote, nightLines } from '../client/night-words.ts';
import { codeInText, spacedCode } from '../client/site.ts';
import { isPodium, roundName } from '../client/status.ts';
import type { RoomSession } from '../client/session.ts';
import type { RoomView } from '../rules/protocol.ts';
import { lobbyLink } from './lobby-link.ts';
import { gameInLobby, lobbyOptions } from './lobby-options.ts';
import { choicesOf } from './room-choices.ts';
import { seatOf } from './who.ts';

const note = (text: Message): Block => ({ kind: 'text', text, style: 'note' });

function headingOf(room: RoomSession, view: RoomView): Pick<Page, 'id' | 'title'> {
  if (view.stage === 'playing') return { id: 'room-standings', title: roundName(view) };
  if (isPodium(view))
    return {
      id: 'room-podium',
      title: msg(view.switches.unranked ? 'room.all-done' : 'room.podium'),
    };
  if (view.stage === 'results')
    return {
      id: 'room-results',
      title: msg('room.results', { number: view.number, rounds: view.rounds }),
    };
  const you = room.live.getSnapshot().players.find(({ isYou }) => isYou);
  return {
    id: 'room-lobby',
    title: you && !room.isHost() ? msg('room.you-are', { name: you.name }) : msg('room.lobby'),
  };
}

/** Until the server answers, the device can still say whose seat this is, and in which room. */
function waitingFor({ ticket, player, live }: RoomSession): Pick<Page, 'id' | 'title' | 'blocks'> {
  const { name } = player.profile();
  const seat = seatOf(ticket);
  const blocks: (Block | false | undefined)[] = [
    name !== '' && { kind: 'heading', text: verbatim(name) },
    seat && { kind: 'text', text: seat },
    note(live.getSnapshot().trouble ?? msg('room.reconnecting')),
  ];
  const title = msg('room.code', { code: codeInText(ticket.code) });
  return { id: 'room-waiting', title, blocks: blocks.filter((block) => !!block) };
}

/** What the player is waiting for. */
function adviceFor(room: RoomSession, view: RoomView): Message | undefined {
  const { playing, seat } = room.getSnapshot();
  const you = view.players.find((one) => one.seat === seat);
  if (room.isHost()) return view.switches.locked ? msg('room.is-locked') : undefined;
  if (view.clock?.for === 'next' || view.setter?.isSetting) return undefined;
  if (view.stage === 'playing' && you?.isSetter) return msg('night.watch-them');
  if (view.stage === 'playing') return playing ? undefined : msg('room.refused.next-round');
  if (view.latecomers && you?.status === 'waiting') return msg('room.late');
  if (isPodium(view)) return undefined;
  return msg(view.isHostAway ? 'room.host-away' : 'room.wait-for-host');
}

function blocksOf(
  room: RoomSession,
  view: RoomView,
  link: string,
  options?: Message,
  t?: Translate,
): Block[] {
  const { code, players: live, trouble } = room.live.getSnapshot();
  const { stage, rounds, list, answer, switches, shortfall } = view;
  const game = view.mode === 'party' ? msg('choice.party') : msg(`games.${view.game}.title`);
  const played =
    list === undefined ? game : msg('room.named', { name: verbatim(list), alias: game });
  const invites = stage === 'lobby' && room.isHost();
  const advice = adviceFor(room, view);
  const layout =
    stage === 'lobby' ? 'names' : isPodium(view) && !switches.unranked ? 'podium' : 'standings';
  // A podium's bars are about all the rounds, like its words.
  const players =
    layout === 'podium' && rounds > 1
      ? live.map((player) => ({ ...player, progress: (player.total ?? 0) / rounds }))
      : live;
  const blocks: (Block | false | undefined)[] = [
    trouble && { kind: 'text', text: trouble, style: 'warning' },
    invites && { kind: 'invitation', code: spacedCode(code), link },
    invites && reachOf(link) === 'device' && note(msg('room.local-only')),
    { kind: 'text', text: msg('room.about', { game: played, rounds, code: codeInText(code) }) },
    options && note(options),
    stage === 'lobby' && view.mode && note(modeNote(view.mode)),
    invites &&
      shortfall && {
        kind: 'text',
        text: msg('room.shortfall', { ...shortfall }),
        style: 'warning',
      },
    answer !== undefined && { kind: 'heading', text: msg('room.answer', { answer }) },
    ...nightLines(view, t).map((text): Block => ({ kind: 'text', text })),
    players.length > 0 ? { kind: 'players', layout, players } : note(msg('room.nobody-yet')),
    advice && note(advice),
  ];
  return blocks.filter((block) => !!block);
}

export async function roomPage(session: Session, room: RoomSession): Promise<Controller> {
  const lobby = await lobbyLink(session, room);
  const loaded = gameInLobby(room.getSnapshot().view);
  const optionsIn = await lobbyOptions(session, loaded);
  return {
    watch(roundEnded) {
      let before = room.getSnapshot().view?.stage;
      let game = loaded;
      let isShown = true;
      const stopLooking = lobby.watch();
      const unsubscribe = room.subscribe(() => {
        const now = room.getSnapshot().view?.stage;
        if (before === 'playing' && now !== before) roundEnded();
        before = now;
        session.redraw();
        // Another game's options can be named only once it has loaded.
        const next = gameInLobby(room.getSnapshot().view) ?? game;
        if (next !== game) void session.go(() => (isShown ? reopen : undefined));
        game = next;
      });
      return () => {
        isShown = false;
        stopLooking();
        unsubscribe();
      };
    },
    draw() {
      const { view } = room.getSnapshot();
      const common = { kind: 'page', room: room.live } as const;
      if (!view) return { ...common, ...waitingFor(room), choices: [back()] };
      return {
        ...common,
        ...headingOf(room, view),
        blocks: blocksOf(room, view, lobby.link(), optionsIn(view), session.translator()),
        choices: choicesOf(session, room, view, lobby.site()),
      };
    },
  };
}
