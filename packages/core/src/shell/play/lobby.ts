// The pages between the menu and a game.
import { msg, verbatim } from '../../base/message.ts';
import type { Game } from '../../engine/game.ts';
import { latestBookmarks } from '../../storage/bookmarks.ts';
import { gameMenu, languageAction, optionsAction, secretAction } from '../actions.ts';
import type { At } from '../address.ts';
import { action, back, page, type Controller, type Outcome } from '../controller.ts';
import { additions } from '../hooks.ts';
import { open, reopen, replaceWith } from '../navigation.ts';
import type { Session } from '../session.ts';
import { continueLatest } from './continue-game.ts';
import { modeActions, modeName } from './modes.ts';
import { isNewTo, nextGame, overridesAt } from './preferences.ts';
import { begin, questionFor } from './start-game.ts';

export async function lobby(session: Session, game: Game): Promise<Controller> {
  const marks = await latestBookmarks(session.player, session.host.clock.date());
  const saved = marks.find((mark) => mark.game === game.id);
  const isNew = !saved && isNewTo(session, game);
  const next = nextGame(session, game);
  return page({
    id: 'lobby',
    followsStore: true,
    game: game.id,
    title: msg(`games.${game.id}.title`),
    blocks: [{ kind: 'text', text: msg(`games.${game.id}.tagline`) }],
    choices: [
      saved &&
        action('continue', async () => (await continueLatest(session, game.id)) ?? reopen, {
          icon: '⏩',
          role: 'primary',
          isUnnumbered: true,
          detail: saved.lesson === undefined ? undefined : verbatim(saved.lesson),
        }),
      action('story', open({ page: 'rules', game: game.id }), {
        id: 'rules',
        icon: '📖',
        ...(isNew && { role: 'primary', detail: msg('lobby.new') }),
      }),
      action(saved ? 'new-game' : 'play', () => begin(session, game, nextGame(session, game)), {
        id: 'play',
        icon: '🎲',
        value: modeName(game, next),
        role: isNew || saved ? undefined : 'primary',
      }),
      back(),
      ...modeActions(session, game, next),
      ...gameMenu(game),
      optionsAction(game),
      languageAction(session),
    ],
  });
}

/** Asks for an option that has no default, such as the category or the hero. */
export async function ask(session: Session, game: Game, address: At<'ask'>): Promise<Outcome> {
  const next = nextGame(session, game, overridesAt(game, address));
  const spec = questionFor(game, next.options);
  // A change of options has made the question needless.
  if (spec?.kind !== 'choice') return replaceWith({ page: 'lobby', game: game.id });
  const name = `${game.id}.option.${spec.name}`;
  const others = await Promise.all(additions('answers').map((add) => add(session, game, next)));
  return page({
    id: 'ask',
    game: game.id,
    title: msg(`${name}.ask`),
    isQuestion: true,
    choices: [
      ...spec.values.map((value) => ({
        id: value,
        icon: spec.icons?.[value],
        label: msg(`${name}.${value}`),
        detail: spec.detailed && msg(`${name}.${value}.detail`),
        run: () =>
          begin(session, game, { ...next, options: { ...next.options, [spec.name]: value } }),
      })),
      ...modeActions(session, game, next),
      ...gameMenu(game),
      ...others.flat(),
      secretAction(session, game, next),
      optionsAction(game, next),
      back(),
    ],
  });
}
