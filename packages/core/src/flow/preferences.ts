import type { Game } from '../engine/game.ts';
import type { Order } from '../engine/deal.ts';
import type { Position } from '../engine/replay.ts';
import { keepOptions, readOptions, withDefaults, type Options } from '../engine/options.ts';
import { isRefusal } from '../base/refusal.ts';
import type { Session } from './stage.ts';

export const isNewTo = (session: Session, game: Game): boolean =>
  !session.player.profile().met.includes(game.id);

/** The options that this player last chose; with `exact`, only those that leave the puzzle alone. */
export function usualOrder(session: Session, game: Game, exact = false): Order {
  const tags = session.host.content.languages.map(({ tag }) => tag);
  const kept = readOptions(game.options, session.player.profile().options[game.id] ?? {}, tags);
  const usual = keepOptions(
    game.options,
    isRefusal(kept) ? {} : kept.options,
    (spec) => !exact || !!spec.personal,
  );
  return { game, options: { ...usual, ...session.comforts[game.id] } };
}

/** A game's options for drawing it. Whoever asked for a comfort, such as gentle art, gets it. */
export function shownOptions(session: Session, { game, record }: Position): Options {
  const comforts = Object.entries(usualOrder(session, game, true).options).filter(
    ([, value]) => value,
  );
  const tags = session.host.content.languages.map(({ tag }) => tag);
  const recorded = readOptions(game.options, record.options, tags);
  return withDefaults(game.options, {
    ...(!isRefusal(recorded) && recorded.options),
    ...Object.fromEntries(comforts),
  });
}
