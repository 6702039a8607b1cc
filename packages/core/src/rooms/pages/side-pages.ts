// The smaller pages of a room.
import { msg } from '../../base/message.ts';
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Controller, type Outcome } from '../../shell/controller.ts';
import { service } from '../../shell/hooks.ts';
import { goBack, isNavigation, reopen } from '../../shell/navigation.ts';
import { shownOptions } from '../../shell/play/preferences.ts';
import { rulesBlocks } from '../../shell/play/rules.ts';
import type { Session } from '../../shell/session.ts';
import { CLUE_WARNING } from '../client/remote-frame.ts';
import { spacedCode } from '../client/site.ts';
import type { RoomSession } from '../client/session.ts';
import { aliasOf } from '../rules/aliases.ts';
import { following } from './fresh-results.ts';
import { switchRows } from './switch-rows.ts';
import { firstName } from './who.ts';

export async function rules(session: Session, room: RoomSession): Promise<Outcome> {
  const { view, playing } = room.getSnapshot();
  if (!view || !gameIds().includes(view.game)) return goBack;
  const game = await loadGame(view.game);
  session.need(game.id);
  const blocks = rulesBlocks(game, shownOptions(session, game, playing ?? view));
  // The game's own rules say that the clue is free.
  const hasClueCost = !!(await game.race?.())?.clue && !view.switches.unranked;
  return page({
    id: 'rules',
    game: game.id,
    title: msg(`games.${game.id}.title`),
    blocks: hasClueCost ? [...blocks, { kind: 'text', text: CLUE_WARNING }] : blocks,
    choices: [back()],
  });
}

/** The player's own name is only suggested: nothing is sent until they say so. */
export function askName(session: Session, room: RoomSession): Controller {
  const { view, seat } = room.getSnapshot();
  const { name: own, isNameMadeUp } = session.player.profile();
  // Until the server answers, the ticket remembers who the player is there.
  const { name, alias } = view?.players.find((one) => one.seat === seat) ?? room.ticket;
  async function take(typed: string): Promise<Outcome> {
    const refusal = await room.send({ type: 'name', name: typed.slice(0, 80) });
    if (!refusal) await room.note({ isNameless: !typed.trim() });
    return refusal ?? goBack;
  }
  return page({
    id: 'room-name',
    title: msg('choice.room-name'),
    field: {
      kind: 'text',
      label: msg('room.ask-name'),
      initial: name ?? (isNameMadeUp ? '' : firstName(own)),
    },
    answer: take,
    room: room.live,
    choices: [
      alias !== undefined &&
        action('skip-name', () => take(''), {
          label: msg('choice.keep-alias', { alias: aliasOf(alias).name }),
          icon: aliasOf(alias).icon,
          role: 'minor',
        }),
      back(),
    ],
  });
}

export function confirmLeaving(_: Session, room: RoomSession): Controller {
  return page({
    id: 'confirm',
    title: msg('choice.room-leave'),
    blocks: [{ kind: 'text', text: msg('room.leave') }],
    choices: [back(), action('yes', () => room.send({ type: 'leave' }), { role: 'danger' })],
  });
}

export function settings(_: Session, room: RoomSession): Outcome {
  const { view, removed = [] } = room.getSnapshot();
  if (!view || !room.isHost()) return goBack;
  const { code, link } = room.live.getSnapshot();
  return page({
    id: 'room-settings',
    title: msg('choice.room-settings'),
    blocks: view.stage === 'lobby' ? [] : [{ kind: 'invitation', code: spacedCode(code), link }],
    choices: [
      ...switchRows(
        view,
        async (switches) => (await room.send({ type: 'switch', switches })) ?? reopen,
      ),
      action('room-remove', room.to('room-settings', 'room-remove'), { icon: '🧹' }),
      removed.length > 0 &&
        action('room-restore', room.to('room-settings', 'room-restore'), { icon: '⏩' }),
      back(),
    ],
  });
}

/** The class's usual grid, drawn again as it fills. */
export function liveGrid(
  session: Session,
  room: RoomSession,
  address: At<'room-grid'>,
): Outcome | Promise<Outcome> {
  if (!room.isHost()) return goBack;
  return following(session, [room], async () => {
    const id = room.getSnapshot().grid?.id ?? '';
    const found = await (service('showGrid')?.(session, id, address) ?? goBack);
    if (!isNavigation(found)) return found;
    const blocks = [{ kind: 'text', text: msg('room.no-answers'), style: 'note' }] as const;
    return page({ id: 'room-grid', title: msg('choice.room-grid'), blocks, choices: [back()] });
  });
}
