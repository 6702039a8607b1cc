import { msg, type Message } from '../../base/message.ts';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import type { WordList } from '../../base/words/list.ts';
import { dailyName, deal, hasSecret, type DealOptions } from '../../engine/deal.ts';
import type { Game } from '../../engine/game.ts';
import { withDefaults, type Options, type OptionSpec } from '../../engine/options.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { RecordedGame } from '../../engine/replay.ts';
import { startMatch } from '../../match/match.ts';
import { quickSaver } from '../../storage/handed-over.ts';
import { matchSaver } from '../../storage/match-saver.ts';
import { rememberWords, seenWords } from '../../storage/player.ts';
import { keepDeal, loadRecord } from '../../storage/records.ts';
import { everyGame } from '../../storage/summaries.ts';
import { service } from '../hooks.ts';
import { checkLanguage } from '../language.ts';
import { open, type Navigation } from '../navigation.ts';
import { attemptsAt, firstAttempts } from '../progress/dailies.ts';
import { countsForStreak, streakNews } from '../progress/streak.ts';
import type { OpenGame, Session } from '../session.ts';
import { enterGame } from './enter-game.ts';
import { gameAddress, isQuestion, type Overrides } from './preferences.ts';

/** Makes a match of a record. Its clock stays stopped until the flow puts it on screen. */
export async function openGame(session: Session, start: RecordedGame): Promise<OpenGame> {
  const { game, record } = start;
  const { player, host, can, translator } = session;
  session.need(game.id, ...(game.areas ?? []));
  async function showEnd(id: string): Promise<void> {
    const finished = await loadRecord(player, 'finished', id);
    if (finished) local.endAs(finished);
  }
  const saver = quickSaver(player, session.entropy(), matchSaver(player, showEnd));
  const set = record.lesson && (await service('followLesson')?.(session, record.listId ?? ''));
  /** A lesson counts first tries, so a window that has fallen behind says so, and again at its end. */
  let warnings: Message[] = [];
  async function save(changed: GameRecord): Promise<string> {
    const id = await saver.save(changed);
    if (record.lesson && id !== changed.id) session.notify(...(warnings = [msg('lesson.forked')]));
    set?.onSave(!!changed.ending);
    return id;
  }
  const { clock, think } = host;
  const { handOver } = saver;
  const hasStreak = countsForStreak(session, record);
  const news = async () => [...warnings, ...(hasStreak ? await streakNews(session, game) : [])];
  const afterword = hasStreak || record.lesson ? news : undefined;
  const local = startMatch(start, {
    clock,
    think,
    save,
    handOver,
    typed: !can.draw,
    translator,
    afterword,
  });
  const { match } = local;
  match.pause('away', true);
  if (!record.ending && !player.profile().met.includes(game.id)) {
    await player.change(({ met }) => ({ met: [...new Set([...met, game.id])] }));
  }
  const resumption =
    !record.ending && game.resume?.(match.getSnapshot().view, can.draw ? 'screen' : 'lines');
  await (resumption ? match.play(resumption) : match.settled());
  const matchId = `${record.id}/${record.moves.length}`;
  return (session.game = { ...local, matchId, voiceOver: set?.voiceOver });
}

export async function play(session: Session, start: RecordedGame): Promise<Navigation> {
  const { record } = (await openGame(session, start)).current();
  return enterGame({ page: 'play', game: record.game, id: record.id });
}

/** Plays a game that is saved before its first move, because it could not simply be dealt again. */
export async function saveAndPlay(session: Session, start: RecordedGame): Promise<Navigation> {
  await matchSaver(session.player)(start.record);
  return play(session, start);
}

/** Deals, and notes in the record what the game is `partOf`. */
export async function dealGame(
  session: Session,
  wanted: Pick<DealOptions, 'game' | 'options' | 'seed' | 'daily' | 'list'>,
  partOf: Partial<GameRecord>,
): Promise<RecordedGame | Refusal> {
  const { player, host, can } = session;
  session.need(wanted.game.id);
  const wordLang = wanted.options['word-lang'];
  const refusal = wordLang === undefined ? undefined : await checkLanguage(session, `${wordLang}`);
  if (refusal) return refusal;
  const past = async () =>
    (await import('../progress/first-tries.ts')).pastOf(session, wanted.game.id);
  const result = await deal(
    {
      ...wanted,
      lang: session.lang(),
      typed: !can.draw,
      seenWords: () => seenWords(player),
      past,
      trickyWords: async () =>
        (await import('../progress/tricky-words.ts')).trickyWords(await past()),
    },
    host,
  );
  if (isRefusal(result)) return result;
  const { dealt, seen = {} } = result;
  if (Object.keys(seen).length > 0) await rememberWords(player, () => seen);
  return { ...dealt, record: { ...dealt.record, ...partOf } };
}

export async function playNew(
  session: Session,
  game: Game,
  { options, revision, seed }: Overrides,
  list?: WordList,
): Promise<Navigation | Refusal> {
  const { player } = session;
  const listId = list && (await (await import('../../storage/sources.ts')).keepOnly(player, list));
  const dealt = await dealGame(session, { game, options, seed, list }, { listId, revision });
  if (isRefusal(dealt)) return dealt;
  if (hasSecret(game, options)) return saveAndPlay(session, dealt);
  if (session.can.reload) await keepDeal(player, dealt.record);
  return play(session, dealt);
}

/** The first thing that a person has yet to be asked before this game. */
export function questionFor(game: Game, given: Options): OptionSpec | undefined {
  const options = withDefaults(game.options, given);
  return game.options.find(
    (spec) => isQuestion(spec) && !(spec.name in options) && spec.applies?.(options) !== false,
  );
}

/** Plays a new game, after asking a person for whatever has no default. */
export function begin(
  session: Session,
  game: Game,
  next: Overrides,
): Promise<Navigation | Refusal> | Navigation {
  const isDecided = session.visit.unattended === true || hasSecret(game, next.options);
  return !isDecided && questionFor(game, next.options)
    ? open(gameAddress('ask', game, next))
    : playNew(session, game, next);
}

/**
 * Walking away from a daily does not buy a fresh start, and a finished one opens on its result.
 * `attempt` asks for a second try instead: the one that was begun, or a new one in any case.
 */
export async function playDaily(
  session: Session,
  daily: { game: Game; date: string; options: Options },
  attempt: 'first' | 'again' | 'new' = 'first',
): Promise<Navigation | Refusal> {
  const { game, date, options } = daily;
  const { player } = session;
  const name = dailyName(game, options);
  const attempts = attemptsAt(await everyGame(player), { game: game.id, date, name });
  const [first] = firstAttempts(attempts);
  const result = first && attempt === 'first' && (await loadRecord(player, 'finished', first.id));
  if (result) return play(session, result);

  const [furthest] = attempts
    .filter(({ won }) => won === undefined && attempt !== 'new')
    .sort((a, b) => b.moves - a.moves);
  const begun = furthest && (await loadRecord(player, 'unfinished', furthest.id));
  if (begun) return play(session, begun);

  const retry = first !== undefined || attempt === 'new' ? true : undefined;
  const origin = { kind: 'daily', date, name, retry } as const;
  const dealt = await dealGame(session, { game, options, daily: date }, { origin });
  return isRefusal(dealt) ? dealt : saveAndPlay(session, dealt);
}
