import type { Game } from '../engine/game.ts';
import { msg } from '../base/message.ts';
import { withDefaults, type Options } from '../engine/options.ts';
import { page, type Door, type Stage } from './stage.ts';

export function rulesPage(game: Game, options: Options, choices: Door[]): Stage {
  const values = Object.entries(withDefaults(game.options, options)).map(
    ([name, value]) =>
      [name.replaceAll('-', ''), typeof value === 'boolean' ? String(value) : value] as const,
  );
  return page({
    id: 'rules',
    game: game.id,
    title: msg(`games.${game.id}.title`),
    blocks: [
      { kind: 'text', text: msg(`${game.id}.story`, Object.fromEntries(values)), style: 'story' },
      { kind: 'heading', text: msg('rules.heading') },
      { kind: 'bullets', text: msg(`${game.id}.rules`, Object.fromEntries(values)) },
    ],
    choices,
  });
}
