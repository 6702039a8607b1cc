import { catalogue, loadGame } from '../catalogue.ts';
import { msg } from '../message.ts';
import { latestGame, unfinishedGames } from '../player/records.ts';
import { later } from './later.ts';
import { begin, isNewTo, lobby, usualOrder } from './lobby.ts';
import { play } from './play.ts';
import { back, closed, door, page, type Door, type Go, type Session, type Stage } from './stage.ts';
import { languageDoor } from './welcome.ts';

/** The smaller doors. The web shows them on the menu; the terminal keeps them one step in. */
export function sideDoors(session: Session, here: Go): Door[] {
  const side = (id: string, icon: string, go: Go): Door => door(id, go, { icon, role: 'minor' });
  return [
    side('history', '📜', async () => (await later(session, 'history')).history(session, here)),
    side('open-code', '🔗', async () =>
      (await later(session, 'sharing')).askForCode(session, here),
    ),
    side('lists', '📝', async () => (await later(session, 'lists')).lists(session, here)),
    side('players', '👥', async () => (await later(session, 'players')).players(session, here)),
  ];
}

function confirmExit(session: Session): Stage {
  const { name } = session.player.profile();
  const goodbye = name ? msg('exit.goodbye.named', { name }) : msg('exit.goodbye');
  return page({
    id: 'exit',
    title: msg('exit.title'),
    choices: [door('yes', () => closed('goodbye', goodbye)), back(() => menu(session))],
  });
}

export async function menu(session: Session): Promise<Stage> {
  const here = (): Promise<Stage> => menu(session);
  const onWeb = session.host.medium === 'web';
  const { name } = session.player.profile();
  const [unfinished] = await unfinishedGames(session.player);

  const games = Object.entries(catalogue).map(([id, { icon }]): Door => ({
    id,
    icon,
    game: id,
    label: msg(`games.${id}.title`),
    detail: msg(`games.${id}.tagline`),
    async go() {
      const order = usualOrder(session, await loadGame(id));
      return isNewTo(session, order.game) ? lobby(session, order) : begin(session, order);
    },
  }));
  const carryOn = async (): Promise<Stage> => {
    const position = await latestGame(session.player, () => true);
    return position ? play(session, position) : here();
  };

  return page({
    id: 'menu',
    title: name ? msg('menu.title.named', { name }) : msg('menu.title'),
    choices: [
      // The games come first, so that each keeps its number from one day to the next.
      ...games,
      unfinished &&
        door('continue', carryOn, {
          icon: '⏩',
          role: 'primary',
          detail: msg(`games.${unfinished.game}.title`),
        }),
      door('dailies', async () => (await later(session, 'dailies')).dailies(session, here), {
        icon: '📅',
      }),
      door('stats', async () => (await later(session, 'statistics')).statistics(session, here), {
        icon: '📊',
      }),
      ...(onWeb ? sideDoors(session, here) : []),
      door('settings', async () => (await later(session, 'settings')).settings(session, here), {
        icon: '🧰',
        ...(onWeb
          ? { role: 'minor' }
          : { label: msg('choice.more'), detail: msg('choice.more.detail') }),
      }),
      onWeb
        ? languageDoor(session, here)
        : door('exit', () => confirmExit(session), { icon: '👋' }),
    ],
  });
}
