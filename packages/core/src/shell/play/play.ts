import { msg, verbatim, type Message } from '../../base/message.ts';
import type { Game } from '../../engine/game.ts';
import type { GameRecord } from '../../engine/record.ts';
import { languageAction, muteAction, optionsAction } from '../actions.ts';
import type { At, PageName } from '../address.ts';
import { action, back, offered, page, stay, type Handler, type Outcome } from '../controller.ts';
import { link } from '../controller.ts';
import { additions } from '../hooks.ts';
import { goBack, open, replaceWith, toMenu } from '../navigation.ts';
import type { PlayScreen } from '../screen.ts';
import type { OpenGame, Session } from '../session.ts';
import { findGame, openAt } from './find-game.ts';
import { playAgain, restart, retryDaily } from './play-again.ts';
import { shownOptions } from './preferences.ts';
import { openGame } from './start-game.ts';

async function gameAt(
  session: Session,
  address: At<'play' | 'give-up'>,
): Promise<OpenGame | undefined> {
  const alreadyOpen = openAt(session, address);
  if (alreadyOpen) return alreadyOpen;
  const found = await findGame(session, { id: address.id });
  return found && found.game.id === address.game ? openGame(session, found) : undefined;
}

/** A test takes all of a lesson's words in one game. */
const isTest = ({ lesson }: GameRecord): boolean => lesson?.word === '';

function subtitleOf(record: GameRecord, name: string): Message | undefined {
  const { origin, lesson } = record;
  // On a shared device, a lesson says whose it is.
  if (isTest(record)) return name ? verbatim(name) : undefined;
  const place = lesson && { number: lesson.number, total: lesson.total };
  if (place)
    return name ? msg('lesson.progress.named', { ...place, name }) : msg('lesson.progress', place);
  if (origin.kind === 'daily')
    return origin.retry ? msg('play.daily.retry') : msg('play.daily', { date: origin.date });
  return origin.kind === 'code' && origin.date ? msg('play.daily.borrowed') : undefined;
}

function againLabel({ lesson }: GameRecord): Message {
  if (!lesson) return msg('choice.again');
  return msg(lesson.number < lesson.total ? 'choice.next-word' : 'choice.results');
}

/** Whoever gave up knows where it went wrong. */
const offersTurningPoint = (game: Game, { ending, moves }: GameRecord): boolean =>
  !!game.hasTurningPoint && ending?.won === false && moves.at(-1)?.move.type !== 'resign';

export async function play(session: Session, game: Game, at: At<'play'>): Promise<Outcome> {
  const live = await gameAt(session, at);
  if (!live) return replaceWith({ page: 'lobby', game: game.id });
  const { match, matchId, current } = live;
  const address = <Page extends PageName>(name: Page) => ({
    page: name,
    game: game.id,
    id: current().record.id,
  });
  // The id is known once the last move is saved.
  const opens =
    (
      name: 'give-up' | 'replay' | 'rules' | 'share',
      more?: Partial<Omit<At<'replay'>, 'page'>>,
    ): Handler =>
    () =>
      match.settled().then(() => open({ ...more, ...address(name) }));

  let stickers: PlayScreen['stickers'];
  let finding: PlayScreen['findingStickers'];
  /** The album takes a while to work out, so the win is shown without waiting for it. */
  async function findStickers(): Promise<NonNullable<typeof stickers>> {
    const [{ newStickers }] = await Promise.all([import('../progress/stickers.ts'), live?.saved()]);
    stickers = await newStickers(session.player, session.host.content, current());
    if (stickers.length > 0) session.redraw();
    return stickers;
  }

  return {
    live,
    address: () => address('play'),
    draw() {
      const { record, rules } = current();
      const { status, hasHint, view } = match.getSnapshot();
      const isOver = status !== 'playing';
      const hasWonWords = isOver && !!game.wordsWon?.(view).words.length;
      if (hasWonWords && !session.visit.unattended) finding ??= findStickers();
      // A test that is set has one attempt, and its code would open a second.
      const isSitting = !isOver && isTest(record) && record.options.test === true;
      const giveUp = session.visit.unattended ? stay(match.resign) : opens('give-up');
      return {
        kind: 'play',
        game: game.id,
        title: msg(`games.${game.id}.title`),
        subtitle: subtitleOf(record, session.player.profile().name),
        stickers,
        findingStickers: finding,
        match,
        matchId,
        voiceOver: live.voiceOver,
        narration: game.narration,
        options: shownOptions(session, game, record),
        choices: offered([
          isOver &&
            action('again', () => playAgain(session, current()), {
              label: againLabel(record),
              icon: '🎲',
              role: 'primary',
            }),
          ...(isOver ? additions('afterGame').flatMap((add) => add(record, session)) : []),
          isOver && action('replay', opens('replay'), { icon: '🔍' }),
          isOver &&
            offersTurningPoint(game, record) &&
            action('turning-point', opens('replay', { coach: '1', step: 'turning-point' }), {
              icon: '🦉',
            }),
          hasWonWords && link('album', { icon: '⭐' }),
          action('rules', opens('rules'), { icon: '📖' }),
          hasHint && action('hint', stay(match.hint), { icon: '💡' }),
          !isSitting && action('share', opens('share'), { icon: '🔗' }),
          muteAction(session),
          isOver &&
            record.origin.kind === 'daily' &&
            action('retry-daily', () => retryDaily(session, current(), 'again'), { icon: '🔄' }),
          !!rules.wakeAt && action('restart', () => restart(session, live), { icon: '🔄' }),
          !isOver && !isSitting && action('resign', giveUp, { icon: '🚩', role: 'danger' }),
          ...(record.lesson && record.listId
            ? [
                action('hand-in', open({ page: 'hand-in', id: record.listId }), { icon: '📨' }),
                action('next-pupil', open({ page: 'pupil', id: record.listId }), { icon: '👥' }),
              ]
            : [optionsAction(game, { options: record.options, revision: record.revision })]),
          languageAction(session),
          back(toMenu, { label: msg('choice.menu') }),
        ]),
      };
    },
  };
}

export async function giveUp(
  session: Session,
  game: Game,
  address: At<'give-up'>,
): Promise<Outcome> {
  const found = await findGame(session, address);
  if (!found || found.record.ending) return goBack;
  async function resign(): Promise<Outcome> {
    const live = await gameAt(session, address);
    // The game is on screen again as it ends, so that its end is seen and heard.
    await session.preview(goBack);
    await live?.match.resign();
    return undefined;
  }
  return page({
    id: 'give-up',
    game: game.id,
    title: msg('give-up.title'),
    isQuestion: true,
    blocks: [{ kind: 'text', text: msg(isTest(found.record) ? 'give-up.test' : 'give-up.text') }],
    choices: [
      back(goBack, { label: msg('choice.keep-playing') }),
      action('resign', resign, { icon: '🚩', role: 'danger' }),
    ],
  });
}
