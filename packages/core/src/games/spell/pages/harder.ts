import { loadGame } from '../../../engine/catalogue.ts';
import type { Options } from '../../../engine/options.ts';
import type { GameRecord } from '../../../engine/record.ts';
import type { Outcome } from '../../../shell/controller.ts';
import { playAgain } from '../../../shell/play/play-again.ts';
import { revisionOf } from '../../../shell/play/preferences.ts';
import type { Session } from '../../../shell/session.ts';

/** Typing comes first, then a category's longer words, and after those the path, which has no top. */
function stepUp({ options, list }: GameRecord): Options {
  if (options.level !== 'type') return { level: 'type' };
  if (list !== undefined || options.difficulty === 'hard') return { path: true };
  return { difficulty: options.difficulty === 'easy' ? 'normal' : 'hard' };
}

/** The step holds for this game and its repeats, and changes no setting. */
export async function playHarder(session: Session, record: GameRecord): Promise<Outcome> {
  const game = await loadGame(record.game);
  const step = stepUp(record);
  const options = { ...record.options, ...step };
  const words = step.path ? { list: undefined, listId: undefined } : {};
  const revision = revisionOf(session, game);
  return playAgain(session, { game, record: { ...record, ...words, options, revision } });
}
