import { msg, verbatim, type Message } from '../../base/message.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import { deletePlayer, restorePlayer, sweepDeleted } from '../../storage/delete-player.ts';
import type { Player } from '../../storage/player.ts';
import { allPlayers, currentPlayer, newPlayer, sameName } from '../../storage/players.ts';
import { link } from '../actions.ts';
import { arrive } from '../arrive.ts';
import {
  action,
  back,
  page,
  type Action,
  type Controller,
  type Handler,
  type Outcome,
} from '../controller.ts';
import { readName } from '../name-and-age.ts';
import { goBack, open } from '../navigation.ts';
import { switchTo } from '../pupils.ts';
import type { Address } from '../screen.ts';
import type { Session } from '../session.ts';
import { askAge, settleIn, tooYoungPage } from './welcome.ts';

function nameOf(player: Player): Message {
  const { name } = player.profile();
  return name ? verbatim(name) : msg('player.unnamed');
}

async function otherPlayers({ player, entropy }: Session): Promise<Player[]> {
  return (await allPlayers(player.journal, entropy)).filter(({ id }) => id !== player.id);
}

async function playAs(session: Session, player: Player): Promise<Outcome> {
  await switchTo(session, player);
  return arrive(session, { to: 'menu' });
}

export async function players(session: Session): Promise<Controller> {
  const current = session.player;
  await sweepDeleted(current.journal);
  const undo = session.deleted.map((deleted): Action => ({
    id: `restore:${deleted.player.id}`,
    label: msg('choice.restore', { name: nameOf(deleted.player) }),
    icon: '🔄',
    async run() {
      await restorePlayer(deleted);
      session.deleted = session.deleted.filter((other) => other !== deleted);
      session.notify(msg('players.restored', { name: nameOf(deleted.player) }));
      return playAs(session, deleted.player);
    },
  }));
  return page({
    id: 'players',
    title: msg('players.title'),
    choices: [
      ...[current, ...(await otherPlayers(session))].map((player): Action => ({
        id: `player:${player.id}`,
        label: nameOf(player),
        role: player === current ? 'current' : undefined,
        run: () => playAs(session, player),
      })),
      ...undo,
      link('add-player', { icon: '🐣', role: 'minor' }),
      link('rename', { icon: '📛', role: 'minor' }),
      action('delete-player', open({ page: 'delete-player', id: current.id }), {
        icon: '🧹',
        role: 'danger',
      }),
      back(),
    ],
  });
}

/** Names tell players apart, on the list and in an import, so each needs one of their own. */
function askName(
  title: Message,
  initial: string,
  taken: readonly Player[],
  then: Handler<[name: string]>,
): Controller {
  return page({
    id: 'player-name',
    title,
    field: { kind: 'text', label: msg('players.name'), initial },
    choices: [back()],
    answer(typed) {
      const name = readName(typed);
      if (isRefusal(name)) return name;
      if (!name) return refuse('name', 'empty');
      const clash = taken.some((player) => sameName(player.profile().name, name));
      return clash ? refuse('name', 'taken', { name }) : then(name);
    },
  });
}

export async function addPlayer(session: Session): Promise<Controller> {
  const current = session.player;
  async function add(name: string, wantsEasier: boolean): Promise<Outcome> {
    const player = await newPlayer(current.journal, session.entropy);
    await player.change(() => ({ name, welcomed: true, lang: current.profile().lang }));
    await switchTo(session, player);
    await settleIn(session, wantsEasier);
    return arrive(session, { to: 'menu' });
  }
  const taken = [current, ...(await otherPlayers(session))];
  return askName(msg('choice.add-player'), '', taken, (name) =>
    askAge(name, (easier) => add(name, easier), tooYoungPage),
  );
}

export async function rename(session: Session): Promise<Controller> {
  const { player } = session;
  return askName(msg('choice.rename'), player.profile().name, await otherPlayers(session), (name) =>
    player.change(() => ({ name })).then(() => goBack),
  );
}

export function confirmDelete(session: Session, { id }: Address): Outcome {
  const { player } = session;
  if (id !== player.id) return goBack;
  const name = nameOf(player);
  async function remove(): Promise<Outcome> {
    const [other] = await otherPlayers(session);
    const deleted = await deletePlayer(player);
    if (isRefusal(deleted)) return deleted;
    session.deleted = [...session.deleted, deleted];
    await switchTo(session, other ?? (await currentPlayer(player.journal, session.entropy)));
    session.notify(msg('players.deleted', { name }));
    // The list of players is where the deletion can be undone.
    return goBack;
  }
  return page({
    id: 'confirm',
    title: msg('choice.delete-player'),
    blocks: [{ kind: 'text', text: msg('players.delete', { name }), style: 'warning' }],
    choices: [back(), action('delete-player', remove, { id: 'delete', role: 'danger' })],
  });
}
