import { isRefusal } from '../../base/refusal.ts';
import type { WordList } from '../../base/words/list.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { RecordedGame } from '../../engine/replay.ts';
import { secretOf } from '../actions.ts';
import type { Outcome } from '../controller.ts';
import { service } from '../hooks.ts';
import { open } from '../navigation.ts';
import type { OpenGame, Session } from '../session.ts';
import { gameAddress, nextGame, revisionOf, soundOptions } from './preferences.ts';
import { begin, playDaily, playNew } from './start-game.ts';

async function listOf(session: Session, record: GameRecord): Promise<WordList | undefined> {
  if (record.listId) {
    const { loadSource } = await import('../../storage/sources.ts');
    return (await loadSource(session.player, record.listId))?.list;
  }
  // Release 1 recorded only the name, and a list never travels with a friend's code.
  if (record.list === undefined || record.origin.kind !== 'own') return undefined;
  return service('listNamed')?.(session, record.list);
}

/** The next game, with nothing entered twice. Only a friend's secret has to be a new one. */
export async function playAgain(
  session: Session,
  { game, record }: Pick<RecordedGame, 'game' | 'record'>,
  keepsSeed = false,
): Promise<Outcome> {
  if (record.lesson && record.listId) return service('afterLessonGame')?.(session, record.listId);
  // No remembered option applies to a program.
  const revision = session.visit.unattended ? revisionOf(session, game) : record.revision;
  const upcoming = nextGame(session, game, { ...record, revision });
  const next = { ...upcoming, seed: keepsSeed ? upcoming.seed : undefined };
  if (record.origin.kind === 'friend' && secretOf(session, game, next)) {
    return open(gameAddress('secret', game, next));
  }
  const list = await listOf(session, record);
  // If the words are gone, the player is asked for others.
  if (record.list !== undefined && !list) return begin(session, game, next);
  return playNew(session, game, next, list);
}

export function retryDaily(
  session: Session,
  { game, record }: RecordedGame,
  attempt: 'again' | 'new',
): Promise<Outcome> | undefined {
  const { origin } = record;
  if (origin.kind !== 'daily') return undefined;
  const options = { ...soundOptions(game, record.options), mode: origin.name };
  return playDaily(session, { game, date: origin.date, options }, attempt);
}

/** A game that was begun counts as lost, or starting afresh would wipe out every slip. */
export async function restart(session: Session, old: OpenGame): Promise<Outcome> {
  const current = old.current();
  const isBegun = current.turn > 0;
  const fresh = await (retryDaily(session, current, isBegun ? 'new' : 'again') ??
    playAgain(session, current, true));
  if (isRefusal(fresh)) return fresh;
  // The old game leaves the screen first, so that its end is neither shown nor announced.
  await session.preview(fresh);
  if (isBegun && !old.current().record.ending) await old.match.resign();
  return undefined;
}
