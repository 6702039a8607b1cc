import { seeded } from '../base/random.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { LIST_GAME, loadGame, TEST_GAME } from '../engine/catalogue.ts';
import { keepOptions, readOptions, type OptionSpec } from '../engine/options.ts';
import type { ClassLink } from '../engine/share.ts';
import { findList, listOptions } from '../lists/find-list.ts';
import type { ForList } from '../shell/address.ts';
import { type Navigation } from '../shell/navigation.ts';
import { enterGame } from '../shell/play/enter-game.ts';
import { adoptPersonal, isClassSetting, soundOptions } from '../shell/play/preferences.ts';
import { dealGame, play, saveAndPlay } from '../shell/play/start-game.ts';
import type { Session } from '../shell/session.ts';
import { moveBookmark } from '../storage/bookmarks.ts';
import type { Player } from '../storage/player.ts';
import { loadRecord } from '../storage/records.ts';
import { keepSource, loadLesson, sourceIdOf, type Source } from '../storage/sources.ts';
import { everyGame, finishedGames } from '../storage/summaries.ts';
import { earlierTries } from './progress/earlier-tries.ts';
import { lessonProgress, type LessonProgress, type Pass } from './progress/lessons.ts';
import { testProgress } from './progress/tests.ts';
import { mustAskWho, toPegs } from './pupil/ask-who.ts';

export const sourceOf = ({ list, options, game, assignment }: ClassLink): Source => ({
  list,
  lesson: options,
  game,
  assignment,
});

/** The id that a link's lesson has for every player. */
export const lessonIdOf = (link: ClassLink): string => sourceIdOf(sourceOf(link));

/** The link that a player's lesson came from, so that the next pupil gets the same assignment. */
export async function linkOfLesson(player: Player, id: string): Promise<ClassLink | undefined> {
  const source = await loadLesson(player, id);
  if (!source) return undefined;
  const { list, lesson: options = {}, game, assignment } = source;
  return { list, options, game, assignment };
}

export async function findLesson(
  { player }: Pick<Session, 'player'>,
  listId: string,
  pass?: Pass,
): Promise<(Source & LessonProgress) | undefined> {
  const source = await loadLesson(player, listId);
  if (!source) return undefined;
  const words = { ...source, listId };
  const earlier = await earlierTries(player, source, listId);
  const progress = source.game
    ? await testProgress(player, words, earlier, pass)
    : lessonProgress(words, await everyGame(player), earlier, pass);
  return { ...source, ...progress };
}

/** Whoever has been through the words once has finished, whatever they practise afterwards. */
export async function stageOf(
  player: Player,
  link: ClassLink,
): Promise<'begun' | 'finished' | undefined> {
  const first = await findLesson({ player }, lessonIdOf(link), { run: 0, pass: 0 });
  return first && (first.left.length > 0 || first.begun ? 'begun' : 'finished');
}

const toResults = (listId: string): Navigation => enterGame({ page: 'lesson-done', id: listId });

/** A program reads no pages, so it gets a finished lesson's last game, from which it can hand in. */
async function openFinished(session: Session, listId: string): Promise<Navigation> {
  const { player, visit } = session;
  const games = visit.unattended ? await finishedGames(player) : [];
  const last = games.filter((game) => game.listId === listId).at(-1);
  const ended = last && (await loadRecord(player, 'finished', last.id));
  return ended ? play(session, ended) : toResults(listId);
}

/** Goes to where a lesson stands: the game that was begun, the next one, or the results. */
export async function continueLesson(
  session: Session,
  listId: string,
  wanted?: Pass,
): Promise<Navigation | Refusal> {
  const { player } = session;
  if (await mustAskWho(session)) return toPegs;
  const found = await findLesson(session, listId, wanted);
  if (!found) {
    await moveBookmark(player, { game: LIST_GAME, id: listId }, 'out');
    return refuse('lesson', 'gone');
  }
  const { list, lesson: settings = {}, run, pass, total, left, begun } = found;
  if (left.length === 0 && !begun) return openFinished(session, listId);

  // Hangman takes one word a game, and a spelling test takes them all.
  const entry = found.game ? undefined : (begun?.entry ?? seeded(session.entropy()).pick(left));
  const lesson = entry
    ? { run, pass, word: entry.word, number: total - left.length + 1, total }
    : { run, pass, word: '', number: 1, total: 1 };
  const game = await loadGame(found.game ?? LIST_GAME);
  // Whatever follows the first go at a test is practice.
  const isSet = (spec: OptionSpec): boolean =>
    isClassSetting(spec) && (spec.name !== 'test' || run + pass === 0);
  const options = keepOptions(game.options, soundOptions(game, settings), isSet);
  const start =
    (begun && (await loadRecord(player, 'unfinished', begun.id))) ??
    (await dealGame(
      session,
      { game, options, list: { ...list, words: entry ? [entry] : left } },
      {},
    ));
  if (isRefusal(start)) return start;
  await moveBookmark(player, { game: game.id, id: listId, lesson: list.name }, 'front');
  return saveAndPlay(session, { ...start, record: { listId, lesson, ...start.record } });
}

/** Follows one of a lesson's games with the next word or, after the last or a test, the results. */
export async function afterLessonGame(
  session: Session,
  listId: string,
): Promise<Navigation | Refusal> {
  const found = await findLesson(session, listId);
  const isOver = found && !found.begun && (found.game !== undefined || found.left.length === 0);
  return isOver ? toResults(listId) : continueLesson(session, listId);
}

/** Plays through a list without repeats. The same link again carries on where it left off. */
export async function startLesson(
  session: Session,
  link: ClassLink,
): Promise<Navigation | Refusal> {
  const { options, game: id } = link;
  if (id !== undefined && id !== TEST_GAME) return refuse('code', 'newer');
  const game = await loadGame(id ?? LIST_GAME);
  const settings = readOptions(game.options.filter(isClassSetting), options, []);
  if (isRefusal(settings)) return settings;
  // A teacher may turn gentle art on for a pupil, but not off.
  const turnedOn = Object.entries(settings.options).filter(([, value]) => value);
  await adoptPersonal(session, game, Object.fromEntries(turnedOn));
  const source = sourceOf({ ...link, options: settings.options });
  return continueLesson(session, await keepSource(session.player, source));
}

/** Plays through one of the player's own lists as a lesson. */
export async function practise(
  session: Session,
  address: ForList,
): Promise<Navigation | Refusal | undefined> {
  const list = await findList(session, address);
  const { options } = listOptions(session, await loadGame(LIST_GAME), address);
  return list && startLesson(session, { list, options });
}
