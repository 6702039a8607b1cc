// A player's turn to set: on the game's own board if it has one, and otherwise in words.
import { msg } from '../../base/message.ts';
import { muteAction } from '../../shell/actions.ts';
import { action, back, offered, stay } from '../../shell/controller.ts';
import type { Action, Controller, Outcome } from '../../shell/controller.ts';
import { secondsLeft } from '../../shell/live-room.ts';
import { goBack } from '../../shell/navigation.ts';
import { shownOptions } from '../../shell/play/preferences.ts';
import type { Block } from '../../shell/blocks.ts';
import type { Session } from '../../shell/session.ts';
import { answer } from '../client/commands.ts';
import type { OwnTask } from '../client/own-task.ts';
import type { RoomSession } from '../client/session.ts';
import { settersMatch } from '../client/setters-match.ts';
import { keptTickets } from '../client/tickets.ts';
import { hostsControls } from './hosts-controls.ts';

type Send = (text: string) => Promise<Outcome>;

const offersOf = ({ offers }: OwnTask, send: Send): Action[] =>
  offers.map(({ text, ...shown }, at) => ({
    ...{ id: `offer-${at + 1}`, ...shown, isAnswer: true },
    run: () => send(text),
  }));

function inWords(
  session: Session,
  room: RoomSession,
  task: OwnTask,
  send: Send,
  controls: readonly Action[],
): Controller {
  const { can, host } = session;
  // A voice or a printed line would say every second, and so gives the time once.
  const isTicking = can.draw && !session.player.profile().reading?.aloud;
  const isTyped = task.asked.canType || !can.draw;
  let now = host.clock.date().getTime();
  return {
    answer: send,
    watch() {
      let stop: (() => void) | undefined;
      function tick(): void {
        session.redraw();
        stop = host.clock.after(1000, tick);
      }
      if (isTicking) stop = host.clock.after(1000, tick);
      return () => stop?.();
    },
    draw() {
      const { clock, trouble } = room.live.getSnapshot();
      now = isTicking ? host.clock.date().getTime() : now;
      const count = clock ? secondsLeft(clock, now) : 0;
      const blocks: (Block | false | undefined)[] = [
        trouble && { kind: 'text', text: trouble, style: 'warning' },
        { kind: 'text', text: task.advice },
        { kind: 'text', text: msg('night.seconds-left', { count }), style: 'note' },
      ];
      return {
        ...{ kind: 'page', id: 'room-set', game: task.game.id, title: task.title, room: room.live },
        isSecret: true,
        blocks: blocks.filter((block) => !!block),
        field: isTyped ? { kind: 'text', label: task.typing } : undefined,
        choices: [...offersOf(task, send), ...controls, back()],
      };
    },
  };
}

async function draftOf(room: RoomSession, turn: string): Promise<readonly string[]> {
  await room.stored();
  const tickets = await keptTickets(room.player);
  const draft = tickets.find(({ code }) => code === room.ticket.code)?.draft;
  return draft?.turn === turn ? draft.lines : [];
}

export async function setPage(session: Session, room: RoomSession): Promise<Outcome> {
  const { task, view } = room.getSnapshot();
  if (!task || !view) return goBack;
  const { game, board, asked } = task;
  const handIn = (text: string) => room.send(answer(asked, text));
  // Line mode would print a page that stayed once more.
  const send: Send = async (text) => (await handIn(text)) ?? room.call('room-set');
  const controls = hostsControls(session, room, view);
  if (!board || !session.can.draw) return inWords(session, room, task, send, controls);

  const turn = `${asked.round}/set/${asked.level}`;
  const keep = (lines: string[]): void => void room.note({ draft: { turn, lines } });
  const { match, finish } = settersMatch(task, board, handIn, keep);
  for (const line of await draftOf(room, turn)) await match.type(line);
  const isReady = (): boolean => {
    const { text, isComplete } = board.read(match.getSnapshot().view, asked.task);
    return text !== undefined && !isComplete;
  };
  return {
    watch() {
      const { clock } = session.host;
      let stopWaiting: (() => void) | undefined;
      // What is unfinished as the time runs out is still the setter's, if it will do.
      function wait(): void {
        const left = (room.live.getSnapshot().clock?.endsAt ?? 0) - clock.date().getTime();
        stopWaiting?.();
        stopWaiting = clock.after(Math.max(0, left), () => void finish());
      }
      const stops = [room.live.subscribe(wait), match.subscribe(() => session.redraw())];
      wait();
      return () => [...stops, stopWaiting].forEach((stop) => stop?.());
    },
    draw: () => ({
      ...{ kind: 'play', game: game.id, title: task.title, subtitle: msg('choice.room-set') },
      ...{ match, matchId: `${room.ticket.code}/${turn}` },
      ...{ narration: {}, options: shownOptions(session, game, view), room: room.live },
      isSecret: true,
      choices: offered([
        isReady() && action('set-done', stay(finish), { icon: '🏁', isOnward: true }),
        // Where there are several, they are on the board. One way onward is in sight at a time.
        ...(task.offers.length === 1 ? offersOf(task, send) : []).map((offer): Action =>
          isReady() ? offer : { ...offer, isOnward: true },
        ),
        muteAction(session),
        ...controls,
        back(goBack, { label: msg('room.room') }),
      ]),
    }),
  };
}
