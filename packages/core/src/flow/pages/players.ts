import { msg, verbatim, type Message } from '../../base/message.ts';
import { allPlayers, newPlayer, sameName } from '../../storage/players.ts';
import { FIRST_PLAYER, makeCurrent, openPlayer, type Player } from '../../storage/profile.ts';
import { readName } from '../name-and-age.ts';
import { isRefusal, refuse } from '../../base/refusal.ts';
import { back, door, page, type Door, type Go, type Session, type Stage } from '../stage.ts';
import { askAge, tooYoungPage } from '../welcome.ts';

function nameOf(player: Player): Message {
  const { name } = player.profile();
  return name ? verbatim(name) : msg('player.unnamed');
}

async function switchTo(session: Session, player: Player): Promise<Stage> {
  await makeCurrent(player.vault, player.id);
  session.player = player;
  session.chosenLang = session.visit.lang;
  return session.to.arrive({ to: 'menu' });
}

/** Names tell players apart, on the list and in an import, so each needs one of their own. */
function askName(
  title: Message,
  initial: string,
  taken: readonly Player[],
  then: Go<[name: string]>,
  goBack: Go,
): Stage {
  return page({
    id: 'player-name',
    title,
    field: { kind: 'text', label: msg('players.name'), initial },
    choices: [back(goBack)],
    answer(typed) {
      const name = readName(typed);
      if (isRefusal(name)) return name;
      if (!name) return refuse('name', 'empty');
      const clash = taken.some((player) => sameName(player.profile().name, name));
      return clash ? refuse('name', 'taken', { name }) : then(name);
    },
  });
}

export async function players(session: Session, goBack: Go): Promise<Stage> {
  const current = session.player;
  const { vault } = current;
  const entropy = (): string => session.host.entropy();
  const here = (): Promise<Stage> => players(session, goBack);
  const others = (await allPlayers(vault, entropy)).filter(({ id }) => id !== current.id);

  async function add(name: string): Promise<Stage> {
    const player = await newPlayer(vault, entropy);
    await player.change(() => ({ name, welcomed: true, lang: current.profile().lang }));
    return switchTo(session, player);
  }

  async function rename(name: string): Promise<Stage> {
    await current.change(() => ({ name }));
    return here();
  }

  async function remove(): Promise<Stage> {
    await vault.clear(current.folder);
    session.notify(msg('players.deleted', { name: nameOf(current) }));
    return switchTo(session, others[0] ?? (await openPlayer(vault, FIRST_PLAYER, entropy)));
  }

  const admit = (name: string): Stage =>
    askAge(
      name,
      () => add(name),
      () => tooYoungPage(here),
      here,
    );
  const confirm = (): Stage =>
    page({
      id: 'confirm',
      title: msg('choice.delete-player'),
      blocks: [
        { kind: 'text', text: msg('players.delete', { name: nameOf(current) }), style: 'warning' },
      ],
      choices: [back(here), door('delete', remove, { role: 'danger' })],
    });

  return page({
    id: 'players',
    title: msg('players.title'),
    choices: [
      ...[current, ...others].map((player): Door => ({
        id: `player:${player.id}`,
        label: nameOf(player),
        role: player === current ? 'current' : undefined,
        go: () => switchTo(session, player),
      })),
      door(
        'add-player',
        () => askName(msg('choice.add-player'), '', [current, ...others], admit, here),
        { icon: '🐣', role: 'minor' },
      ),
      door(
        'rename',
        () => askName(msg('choice.rename'), current.profile().name, others, rename, here),
        { icon: '📛', role: 'minor' },
      ),
      door('delete-player', confirm, { icon: '🧹', role: 'danger' }),
      back(goBack),
    ],
  });
}
