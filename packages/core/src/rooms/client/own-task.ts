import { refuse, type Refusal } from '../../base/refusal.ts';
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import type { Game } from '../../engine/game.ts';
import type { Setting } from '../../engine/setting.ts';
import type { Session } from '../../shell/session.ts';
import type { TaskView } from '../rules/protocol.ts';

/** A player's turn to set, with its game's words for it. */
export interface OwnTask extends ReturnType<Setting['ask']> {
  readonly asked: TaskView;
  readonly game: Game;
  readonly board: Setting['board'];
}

export async function openTask(session: Session, asked: TaskView): Promise<OwnTask | Refusal> {
  const game = gameIds().includes(asked.game) ? await loadGame(asked.game) : undefined;
  const { setting } = (await game?.race?.()) ?? {};
  if (!game || !setting) return refuse('room', 'old-client');
  session.need(game.id);
  return { ...setting.ask(asked.task), asked, game, board: setting.board };
}
