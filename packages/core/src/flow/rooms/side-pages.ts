// The smaller pages of a room.
import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { gameIds, loadGame } from '../../catalogue.ts';
import { spacedCode } from '../../room/site.ts';
import { HOST_SEAT } from '../../room/protocol.ts';
import { action, back, page, type Action, type Controller, type Outcome } from '../controller.ts';
import type { RoomPlayer } from '../live-room.ts';
import { goBack, isNavigation, reopen } from '../navigation.ts';
import { grid } from '../pages/class-results.ts';
import { rulesBlocks } from '../pages/rules.ts';
import { shownOptions } from '../preferences.ts';
import type { Session } from '../session.ts';
import { switchRows } from './plan.ts';
import type { Stay } from './stay.ts';

export async function rules(session: Session, stay: Stay): Promise<Outcome> {
  const { view, playing } = stay.getSnapshot();
  if (!view || !gameIds().includes(view.game)) return goBack;
  const game = await loadGame(view.game);
  session.need(game.id);
  const blocks = rulesBlocks(game, shownOptions(session, game, playing ?? view));
  return page({
    id: 'rules',
    game: game.id,
    title: msg(`games.${game.id}.title`),
    blocks,
    choices: [back()],
  });
}

/** The player's own name is only suggested: nothing is sent until they say so. */
export function askName(session: Session, stay: Stay): Controller {
  const [initial] = session.player.profile().name.split(' ');
  return page({
    id: 'room-name',
    title: msg('choice.room-name'),
    field: { kind: 'text', label: msg('room.ask-name'), initial },
    answer: async (name) => (await stay.send({ type: 'name', name: name.slice(0, 80) })) ?? goBack,
    choices: [back()],
  });
}

export function confirmLeaving(_: Session, stay: Stay): Controller {
  return page({
    id: 'confirm',
    title: msg('choice.room-leave'),
    blocks: [{ kind: 'text', text: msg('room.leave') }],
    choices: [back(), action('yes', () => stay.send({ type: 'leave' }), { role: 'danger' })],
  });
}

export function settings(_: Session, stay: Stay): Outcome {
  const { view } = stay.getSnapshot();
  if (!view || !stay.isHost()) return goBack;
  const { code, link } = stay.live.getSnapshot();
  return page({
    id: 'room-settings',
    title: msg('choice.room-settings'),
    blocks: view.stage === 'lobby' ? [] : [{ kind: 'invitation', code: spacedCode(code), link }],
    choices: [
      ...switchRows(
        view.switches,
        async (switches) => (await stay.send({ type: 'switch', switches })) ?? reopen,
      ),
      action('room-remove', stay.to('room-settings', 'room-remove'), { icon: '🧹' }),
      back(),
    ],
  });
}

function confirmRemoval(stay: Stay, { seat, name }: RoomPlayer): Controller {
  const remove = async (): Promise<Outcome> =>
    (await stay.send({ type: 'remove', seat })) ?? stay.to();
  return page({
    id: 'confirm',
    title: msg('choice.room-remove'),
    blocks: [{ kind: 'text', text: msg('room.remove', { name }), style: 'warning' }],
    choices: [
      back(reopen),
      action('remove', remove, { label: msg('choice.room-remove'), role: 'danger' }),
    ],
  });
}

/** This list stands still, so that a tap cannot land on somebody who has just moved up. */
export function pickToRemove(_: Session, stay: Stay): Outcome {
  if (!stay.isHost()) return goBack;
  const guests = stay.live.getSnapshot().players.filter(({ seat }) => seat !== HOST_SEAT);
  const choices = guests.map((player): Action => ({
    id: `seat:${player.seat}`,
    label: player.name,
    icon: player.icon,
    role: 'minor',
    run: () => confirmRemoval(stay, player),
  }));
  return page({
    id: 'room-remove',
    title: msg('choice.room-remove'),
    blocks: guests.length > 0 ? [] : [{ kind: 'text', text: msg('room.nobody-yet') }],
    choices: [...choices, back()],
  });
}

/** The class's usual grid, drawn again as it fills. */
export async function liveGrid(session: Session, stay: Stay): Promise<Outcome> {
  const shown = stay.getSnapshot().grid;
  const found = await grid(session, { page: 'class-grid', id: shown?.id });
  if (!found || isNavigation(found) || isRefusal(found)) return found;
  return {
    ...found,
    watch() {
      let isShown = true;
      const stop = stay.subscribe(() => {
        if (stay.getSnapshot().grid !== shown)
          void session.go(() => (isShown ? reopen : undefined));
      });
      return () => {
        isShown = false;
        stop();
      };
    },
  };
}
