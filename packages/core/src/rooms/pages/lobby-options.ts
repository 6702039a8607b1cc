// What the host has changed of the game's options, for the lobby to say.
import type { Message } from '../../base/message.ts';
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import { changedOptions } from '../../shell/play/option-rows.ts';
import type { Session } from '../../shell/session.ts';
import type { RoomView } from '../rules/protocol.ts';

export const gameInLobby = (view?: RoomView): string | undefined =>
  view?.stage === 'lobby' && view.mode !== 'party' ? view.game : undefined;

/** Loads a game and its messages, and gives the way to name its options in a lobby. */
export async function lobbyOptions(
  session: Session,
  id?: string,
): Promise<(view: RoomView) => Message | undefined> {
  if (id === undefined || !gameIds().includes(id)) return () => undefined;
  const game = await loadGame(id);
  session.need(id);
  const { options: fixed = {} } = (await game.race?.()) ?? {};
  const specs = game.options.filter(({ name }) => !(name in fixed));
  return (view) =>
    gameInLobby(view) === id ? changedOptions(session, game, view.options, specs) : undefined;
}
