import { msg } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { features, gameIds, loadGame } from '../engine/catalogue.ts';
import { EASIER_DAILY } from '../engine/deal.ts';
import { checkOptions, keepOptions } from '../engine/options.ts';
import { latestBookmarks } from '../storage/bookmarks.ts';
import type { Address } from './address.ts';
import { back, closed, page, type Controller, type Handler, type Outcome } from './controller.ts';
import { service } from './hooks.ts';
import { isNavigation, MENU, open, toMenu, toWelcome } from './navigation.ts';
import { continueLatest } from './play/continue-game.ts';
import {
  adoptPersonal,
  isNewTo,
  isPersonal,
  revisionOf,
  savedOptions,
} from './play/preferences.ts';
import { begin, playDaily } from './play/start-game.ts';
import { checkTrail } from './routes.ts';
import type { Destination, GameRequest } from './visit.ts';
import type { Session } from './session.ts';

/** Where a class link, a hand-in or an invitation leads with no welcome, and the welcome itself. */
const isForAnybody = ({ page }: Address): boolean =>
  page === 'welcome' ||
  features.some(({ forAnybody = [] }) => forAnybody.some((name) => name === page));

/** A destination that has been checked. */
interface Entrance {
  readonly enter: Handler;
  readonly skipsWelcome?: boolean;
}

async function byGame(session: Session, request: GameRequest): Promise<Entrance | Refusal> {
  const { host, visit, can } = session;
  const game = await loadGame(request.game);
  session.need(game.id);
  const read = await checkOptions(game.options, request.options, host.content);
  if (isRefusal(read)) return read;
  const date =
    request.daily === undefined
      ? undefined
      : (await import('./progress/daily-date.ts')).readDailyDate(session, request.daily);
  if (isRefusal(date)) return date;

  // An address is no place for a secret: it would show in the bar and in the history.
  const given = keepOptions(
    game.options,
    read.options,
    ({ kind }) => !can.reload || kind !== 'secret',
  );
  const { seed, words } = request;
  // A seed or a daily must mean the same game for everyone, whatever they usually choose.
  const isExact = visit.unattended === true || seed !== undefined || date !== undefined;
  const options = { ...savedOptions(session, game, isExact ? isPersonal : undefined), ...given };
  const next = { options, seed, revision: revisionOf(session, game) };
  const listed = words && (await service('checkFile')?.(session, words, game, next));
  if (isRefusal(listed)) return listed;

  return {
    async enter() {
      await adoptPersonal(session, game, given);
      if (listed) return listed();
      // A program that asks for a daily wants a game to play, even if it is a second try.
      if (date && visit.unattended) return playDaily(session, { game, date, options }, 'again');
      if (date) {
        const { hasEasierGames } = await import('./players/easier-games.ts');
        // A mode or a rank asks for one daily by name.
        const isEasier = hasEasierGames(session.player.profile()) && !(given.mode ?? given.rank);
        const own = isEasier ? { ...options, mode: EASIER_DAILY } : options;
        return playDaily(session, { game, date, options: own });
      }
      if (isExact || Object.keys(given).length > 0) return begin(session, game, next);
      // A game's plain address is also what a bookmark or a restored tab has.
      const saved = can.reload ? await continueLatest(session, game.id) : undefined;
      if (saved) return saved;
      return isNewTo(session, game) && !visit.guest
        ? open({ page: 'lobby', game: game.id })
        : begin(session, game, next);
    },
  };
}

async function entranceTo(session: Session, destination: Destination): Promise<Entrance | Refusal> {
  if ('game' in destination && !gameIds().includes(destination.game)) {
    return refuse('option', 'choice', { name: 'game', value: destination.game, values: gameIds() });
  }
  switch (destination.to) {
    case 'menu':
      return { enter: () => toMenu };
    case 'lobby':
      return { enter: () => open({ page: 'lobby', game: destination.game }) };
    case 'game':
      return byGame(session, destination);
    case 'room':
    case 'new-room':
      return {
        enter: async () => (await session.rooms?.())?.enter(destination) ?? toMenu,
        skipsWelcome: true,
      };
    case 'trail': {
      const trail = checkTrail(destination.trail);
      // Whoever came by a class link or to a room has never been welcomed, and is not stopped at a
      // reload. A new window with the same address may be anybody's.
      const skipsWelcome = !session.isUnasked || trail.some(isForAnybody);
      return { enter: () => ({ navigate: () => trail }), skipsWelcome };
    }
    case 'code': {
      const code = await (await import('./play/open-code.ts')).checkCode(session, destination.code);
      return isRefusal(code) ? code : { enter: code.open, skipsWelcome: code.isForClass };
    }
    case 'resume': {
      const nothing = refuse('resume', 'nothing');
      const marks = await latestBookmarks(session.player, session.host.clock.date());
      const enter = async (): Promise<Outcome> => (await continueLatest(session)) ?? nothing;
      return marks.length > 0 ? { enter, skipsWelcome: marks[0]?.lesson !== undefined } : nothing;
    }
  }
}

/** Refusals of these kinds come from what was asked for, not from a file or a code. */
const MISUSE = new RegExp(`^(option|daily|${gameIds().join('|')})\\.`);

/** An arrival that fails ends a command, but a browser needs a page to show. */
export function problem(session: Session, { message }: Refusal): Controller {
  if (session.can.exit) return closed(MISUSE.test(message.id) ? 'misused' : 'failed', message);
  return page({
    id: 'problem',
    title: msg('problem.title'),
    blocks: [{ kind: 'text', text: message, style: 'warning' }],
    choices: [back(() => arrive(session, { to: 'menu' }), { label: msg('choice.menu') })],
  });
}

/** Goes to a destination as if from the menu, by way of the welcome if the visitor is new. */
export async function arrive(session: Session, destination: Destination): Promise<Outcome> {
  const entrance = await entranceTo(session, destination);
  if (isRefusal(entrance)) return entrance;
  const { guest, unattended } = session.visit;
  const { welcomed } = session.player.profile();
  if ([guest, unattended, welcomed, entrance.skipsWelcome].includes(true)) {
    const outcome = await entrance.enter();
    return isNavigation(outcome) ? { navigate: () => outcome.navigate([MENU]) } : outcome;
  }
  // The way in is worked out again, for whoever the visitor turns out to be.
  session.afterWelcome = async () => {
    const outcome = await arrive(session, destination);
    return isRefusal(outcome) ? problem(session, outcome) : outcome;
  };
  return toWelcome;
}
