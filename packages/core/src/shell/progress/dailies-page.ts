import { addDays, isDate } from '../../base/date.ts';
import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { catalogue, gameIds, loadGame } from '../../engine/catalogue.ts';
import { EASIER_DAILY } from '../../engine/deal.ts';
import { everyGame } from '../../storage/summaries.ts';
import type { Address, At } from '../address.ts';
import { action, back, page, type Action, type Controller } from '../controller.ts';
import { backTo, open, replaceWith } from '../navigation.ts';
import { isPersonal, savedOptions } from '../play/preferences.ts';
import { playDaily } from '../play/start-game.ts';
import { hasEasierGames } from '../players/easier-games.ts';
import type { Session } from '../session.ts';
import { attemptsAt, dailyMarks } from './dailies.ts';
import { readDailyDate } from './daily-date.ts';

/** An address without a date means today, whenever that is. */
function dateAt(session: Session, { date = '' }: At<'dailies'>): string {
  return isDate(date) && date < session.today() ? date : session.today();
}

const dailiesOf = (session: Session, date: string): Address =>
  date < session.today() ? { page: 'dailies', date } : { page: 'dailies' };

export async function dailies(session: Session, address: At<'dailies'>): Promise<Controller> {
  const date = dateAt(session, address);
  const isToday = date === session.today();
  const games = await everyGame(session.player);
  const isEasier = hasEasierGames(session.player.profile());

  const puzzles = (await Promise.all(gameIds().map(loadGame))).flatMap((game) =>
    (isEasier ? [EASIER_DAILY] : Object.keys(game.dailies)).map((name, _, names): Action => {
      const own = attemptsAt(games, { game: game.id, date, name });
      const mark = dailyMarks(own)[date] ?? (own.length > 0 ? 'begun' : 'new');
      const options = { ...savedOptions(session, game, isPersonal), mode: name };
      return {
        id: `${game.id}:${name}`,
        game: game.id,
        icon: catalogue[game.id]?.icon,
        label: msg(names.length > 1 ? `games.${game.id}.daily.${name}` : `games.${game.id}.title`),
        detail: msg(`dailies.${mark}`),
        // The page may have been open since yesterday.
        run: () => playDaily(session, { game, options, date: dateAt(session, address) }),
      };
    }),
  );

  const intro = isEasier ? 'easier' : 'intro';
  const turn = (id: 'day-before' | 'day-after', days: number): Action =>
    action(id, replaceWith(dailiesOf(session, addDays(date, days))), { role: 'minor' });
  return page({
    id: 'dailies',
    followsStore: true,
    title: isToday ? msg('dailies.title.today') : msg('dailies.title', { date }),
    blocks: [{ kind: 'text', text: msg(`dailies.${isToday ? intro : 'past'}`), style: 'note' }],
    choices: [
      ...puzzles,
      turn('day-before', -1),
      !isToday && turn('day-after', 1),
      action('pick-date', open({ ...address, page: 'daily-date' }), { role: 'minor' }),
      back(),
    ],
  });
}

export function askDate(session: Session): Controller {
  return page({
    id: 'daily-date',
    title: msg('choice.pick-date'),
    field: { kind: 'text', label: msg('dailies.date'), latestDate: session.today() },
    choices: [back()],
    answer(typed) {
      const date = readDailyDate(session, typed);
      return isRefusal(date) ? date : backTo(dailiesOf(session, date));
    },
  });
}
