import { catalogue, loadGame } from '../catalogue.ts';
import { msg } from '../base/message.ts';
import { latestGame, unfinishedGames } from '../storage/records.ts';
import { begin, lobby } from './lobby.ts';
import { play } from './play.ts';
import { languageDoor, sideDoors } from './doors.ts';
import { isNewTo, usualOrder } from './preferences.ts';
import { back, closed, door, page, type Door, type Session, type Stage } from './stage.ts';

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
      door('dailies', () => session.to.dailies(here), {
        icon: '📅',
      }),
      door('stats', () => session.to.statistics(here), {
        icon: '📊',
      }),
      ...(onWeb ? sideDoors(session, here) : []),
      door('settings', () => session.to.settings(here), {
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
