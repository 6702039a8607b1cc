import { msg, verbatim, type Message } from '../base/message.ts';
import { catalogue, loadGame } from '../engine/catalogue.ts';
import { latestBookmarks, type Bookmark } from '../storage/bookmarks.ts';
import { sweepDeleted } from '../storage/delete-player.ts';
import { keepSafeAction, languageAction, sideActions } from './actions.ts';
import { action, back, closed, page } from './controller.ts';
import type { Action, Controller, Outcome } from './controller.ts';
import { link } from './controller.ts';
import { additions, service } from './hooks.ts';
import { open, reopen, toWelcome } from './navigation.ts';
import { continueLatest } from './play/continue-game.ts';
import { modesOf } from './play/modes.ts';
import { isNewTo, nextGame } from './play/preferences.ts';
import { begin, questionFor } from './play/start-game.ts';
import { everyone } from './players/window-player.ts';
import type { Session } from './session.ts';

export function confirmExit(session: Session): Controller {
  const { name } = session.player.profile();
  const goodbye = name ? msg('exit.goodbye.named', { name }) : msg('exit.goodbye');
  return page({
    id: 'exit',
    title: msg('exit.title'),
    isQuestion: true,
    choices: [action('yes', () => closed('goodbye', goodbye)), back()],
  });
}

const nameOf = ({ game, lesson }: Bookmark): Message =>
  lesson === undefined ? msg(`games.${game}.title`) : verbatim(lesson);

/** Somebody who came for one lesson or room may have handed a shared device back by now. */
async function mayBeSomebodyElse(session: Session): Promise<boolean> {
  const { player, visit } = session;
  if (player.profile().welcomed || visit.guest || visit.unattended) return false;
  return (await everyone(session)).some(({ id }) => id !== player.id);
}

export async function menu(session: Session): Promise<Outcome> {
  if (await mayBeSomebodyElse(session)) return toWelcome;
  const { can, player, host } = session;
  await sweepDeleted(player.journal, session.today(), session.entropy);
  const { name } = player.profile();
  const marks = await latestBookmarks(player, host.clock.date());
  const [latest] = marks;

  const games = Object.entries(catalogue).map(([id, { icon }]): Action => {
    const isSaved = marks.some(({ game }) => game === id);
    return {
      id,
      icon,
      game: id,
      label: msg(`games.${id}.title`),
      detail: msg(`games.${id}.tagline`),
      value: isSaved ? msg('menu.saved') : undefined,
      async run() {
        const game = await loadGame(id);
        const next = nextGame(session, game);
        // A game's first question lists its other modes too. Without one, only the lobby does.
        const hidesModes = modesOf(game).length > 0 && !questionFor(game, next.options);
        return isSaved || isNewTo(session, game) || hidesModes
          ? open({ page: 'lobby', game: id })
          : begin(session, game, next);
      },
    };
  });

  const usual = page({
    id: 'menu',
    followsStore: true,
    title: name ? msg('menu.title.named', { name }) : msg('menu.title'),
    choices: [
      latest &&
        action('continue', async () => (await continueLatest(session)) ?? reopen, {
          icon: '⏩',
          role: 'primary',
          isUnnumbered: true,
          detail: nameOf(latest),
        }),
      ...games,
      link('dailies', { icon: '📅' }),
      link('stats', { icon: '📊' }),
      can.showManyChoices && link('album', { icon: '⭐' }),
      ...additions('menu').flatMap((add) => add(session)),
      ...(can.showManyChoices
        ? [
            ...sideActions(session),
            link('settings', { icon: '🧰', role: 'minor' }),
            languageAction(session),
          ]
        : [
            link('settings', {
              icon: '🧰',
              label: msg('choice.more'),
              detail: msg('choice.more.detail'),
            }),
          ]),
      await keepSafeAction(session),
      can.exit && link('exit', { icon: '👋' }),
    ],
  });
  return service('withSetWork')?.(session, usual) ?? usual;
}
