import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { stamp } from '../../engine/deal.ts';
import type { GameRecord, Origin } from '../../engine/record.ts';
import { opening, type RecordedGame } from '../../engine/replay.ts';
import { openCode, type Shared } from '../../engine/share.ts';
import { moveBookmark } from '../../storage/bookmarks.ts';
import { loadLatest } from '../../storage/records.ts';
import { saveRecord } from '../../storage/save-record.ts';
import { everyGame } from '../../storage/summaries.ts';
import type { Handler, Outcome } from '../controller.ts';
import { service } from '../hooks.ts';
import { open, type Navigation } from '../navigation.ts';
import { attemptsAt } from '../progress/dailies.ts';
import type { Session } from '../session.ts';
import { enterGame } from './enter-game.ts';
import { nextGame, revisionOf } from './preferences.ts';
import { play, saveAndPlay } from './start-game.ts';

/** People hand a room's code or link to whatever asks for a code. */
const ROOM_CODE = /^[\d\s-]{8,12}$|\/rooms\/?#/;

/** The origin of somebody else's game. A friend's word stays a friend's word. */
export function borrowed(origin: Origin): Origin {
  if (origin.kind === 'friend') return origin;
  return { kind: 'code', date: 'date' in origin ? origin.date : undefined };
}

/** Carries on with a game from a code. If this device has played further, the longer game wins. */
export async function takeUp(
  session: Session,
  shared: RecordedGame,
  origin: Origin,
): Promise<Navigation> {
  const { player, host } = session;
  const played = host.clock.date().getTime();
  const revision = origin.kind === 'daily' ? undefined : revisionOf(session, shared.game);
  const record = { ...shared.record, origin, played, revision };
  const { id } = await saveRecord(player, record);
  const latest = (await loadLatest(player, id)) ?? { ...shared, record };
  if (!latest.record.ending && !latest.record.lesson) {
    await moveBookmark(player, { game: record.game, id }, 'front');
  }
  return play(session, latest);
}

/**
 * A code does not say who made it. A daily in one is the player's own if it was begun here, and
 * somebody else's if the player has an attempt of their own. Otherwise only they can tell.
 */
async function originOf(session: Session, { record }: RecordedGame): Promise<Origin | undefined> {
  const { origin, game, id } = record;
  if (origin.kind !== 'daily') return borrowed(origin);
  const attempts = attemptsAt(await everyGame(session.player), { game, ...origin });
  if (attempts.some((attempt) => attempt.id === id)) return origin;
  if (attempts.some(({ moves }) => moves > 0)) return borrowed(origin);
  return session.visit.unattended || session.visit.guest ? origin : undefined;
}

/** Whoever hides a word from afar does not know how its player likes to play. */
function easedFor(session: Session, { game, record }: RecordedGame): Partial<GameRecord> {
  const { difficulty } = nextGame(session, game).options;
  if (record.origin.kind !== 'friend' || difficulty !== 'easy' || !game.eased) return {};
  return { setup: game.eased(record.setup), options: { ...record.options, difficulty } };
}

async function openShared(
  session: Session,
  shared: Shared & { code: string },
  given: string,
): Promise<Outcome> {
  if (!('position' in shared)) return service('openClassCode')?.(session, shared, given);
  const { position, code } = shared;
  const { game, record } = position;
  if (shared.kind === 'challenge') {
    const own = { ...stamp(session.host), revision: revisionOf(session, game) };
    const dealt = { ...record, ...own, ...easedFor(session, position) };
    return saveAndPlay(session, opening(game, { ...dealt, origin: borrowed(record.origin) }));
  }
  // A finished game is only watched, so it is never stored.
  if (record.ending) {
    return session.visit.unattended ? play(session, position) : enterGame({ page: 'replay', code });
  }
  const origin = await originOf(session, position);
  return origin ? takeUp(session, position, origin) : open({ page: 'whose-daily', code });
}

/** Checks a code, and gives the way to open it. */
export async function checkCode(
  session: Session,
  given: string,
): Promise<{ open: Handler; isForClass: boolean } | Refusal> {
  session.need('pages');
  if (session.rooms && ROOM_CODE.test(given)) {
    const rooms = await session.rooms();
    return { open: () => rooms.enter({ to: 'room', invitation: given }), isForClass: true };
  }
  const shared = await openCode(given);
  if (isRefusal(shared)) {
    const card = (await service('checkCard')?.(session, given)) ?? shared;
    return isRefusal(card) ? card : { open: card, isForClass: true };
  }
  return {
    open: () => openShared(session, shared, given),
    isForClass: !('position' in shared),
  };
}
