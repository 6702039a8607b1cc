// The games and features of `features.ts`, as the layers below them look them up.
import * as listed from '../features.ts';
import type { Game } from './game.ts';
import type { Listing } from './listing.ts';
import type { Options } from './options.ts';

export const features = Object.values(listed).sort((a, b) => a.order - b.order);

/** The name of the game or feature that a page belongs to. The shell's own have none. */
export const featureOf = (page: string): string | undefined =>
  Object.entries(listed).find(([, { pages = {} }]) => Object.hasOwn(pages, page))?.[0];

/** Every game, in menu order. */
export const catalogue: Readonly<Record<string, Listing>> = Object.fromEntries(
  features.flatMap(({ game }) => (game ? [[game.id, game]] : [])),
);

export const gameIds = (): string[] => Object.keys(catalogue);

export const easierOptions = (game: string): Options =>
  catalogue[game]?.easier ?? { difficulty: 'easy' };

const gameThatTakes = (share: Listing['takes']): string =>
  gameIds().find((id) => catalogue[id]?.takes === share) ?? '';

/** The game that a list is played in, a word at a time. A link that names no game means this one. */
export const LIST_GAME: string = gameThatTakes('a-word');
/** The game that tests a whole list at one sitting. */
export const TEST_GAME: string = gameThatTakes('a-list');

export async function loadGame(id: string): Promise<Game> {
  const listing = Object.hasOwn(catalogue, id) ? catalogue[id] : undefined;
  if (!listing) throw new RangeError(`There is no game called ${id}.`);
  return (await listing.load()).game;
}
