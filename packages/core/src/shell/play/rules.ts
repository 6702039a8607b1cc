import { msg } from '../../base/message.ts';
import type { Game } from '../../engine/game.ts';
import { withDefaults, type Options } from '../../engine/options.ts';
import { languageAction } from '../actions.ts';
import type { At } from '../address.ts';
import { action, back, page, type Controller } from '../controller.ts';
import { additions } from '../hooks.ts';
import type { Block } from '../blocks.ts';
import type { Session } from '../session.ts';
import { findGame } from './find-game.ts';
import { nextGame, shownOptions } from './preferences.ts';
import { begin } from './start-game.ts';

export function rulesBlocks(game: Game, options: Options): Block[] {
  const values = Object.fromEntries(
    Object.entries(withDefaults(game.options, options)).map(([name, value]) => [
      name.replaceAll('-', ''),
      typeof value === 'boolean' ? String(value) : value,
    ]),
  );
  return [
    { kind: 'text', text: msg(`${game.id}.story`, values), style: 'story' },
    { kind: 'heading', text: msg('rules.heading') },
    { kind: 'bullets', text: msg(`${game.id}.rules`, values) },
  ];
}

/** The rules of the game that the address names by its `id`, or else of the next one. */
export async function rules(
  session: Session,
  game: Game,
  address: At<'rules'>,
): Promise<Controller> {
  const played = address.id === undefined ? undefined : await findGame(session, address);
  const next = nextGame(session, game);
  const options = played ? shownOptions(session, game, played.record) : next.options;
  return page({
    id: 'rules',
    game: game.id,
    title: msg(`games.${game.id}.title`),
    blocks: [
      ...rulesBlocks(game, options),
      ...(played ? additions('rules').flatMap((add) => add(played.record)) : []),
    ],
    choices: [
      !played && action('play', () => begin(session, game, next), { icon: '🎲', role: 'primary' }),
      back(),
      languageAction(session),
    ],
  });
}
