import type { Game } from './game.ts';
import type { Options } from './options.ts';

export const versionCount = (game: Game): number =>
  game.rules.length + (game.laterVersions?.length ?? 0);

/** The game as a version of its rules has it. The last of its `rules` is then the one to deal with. */
export async function atVersion(game: Game, number = game.rules.length): Promise<Game> {
  const load = game.laterVersions?.[number - game.rules.length - 1];
  if (!load) return game;
  const { rules: own, ...parts } = await load();
  const rules = [...game.rules];
  rules[number - 1] = own;
  return { ...game, ...parts, rules, laterVersions: [] };
}

/** The game as it is dealt with these options. */
export const forOptions = (game: Game, options: Options): Promise<Game> =>
  atVersion(game, game.versionFor?.(options));
