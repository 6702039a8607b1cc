import { catalogue, gameIds, loadGame } from '../../catalogue.ts';
import { addDays } from '../../base/date.ts';
import { checkDailyDate } from '../../engine/deal.ts';
import { msg } from '../../base/message.ts';
import { dailyMarks, everyGame } from '../../progress/statistics.ts';
import { usualOrder } from '../preferences.ts';
import { back, door, page, type Door, type Go, type Session, type Stage } from '../stage.ts';

export async function dailies(
  session: Session,
  goBack: Go,
  date: string = session.today(),
): Promise<Stage> {
  const today = session.today();
  const turnTo = (day: string): Promise<Stage> => dailies(session, goBack, day);
  const attempts = (await everyGame(session.player)).filter(({ daily }) => daily?.date === date);

  const puzzles = (await Promise.all(gameIds().map(loadGame))).flatMap((game) =>
    Object.keys(game.dailies).map((name, _, names): Door => {
      const own = attempts.filter(
        (attempt) => attempt.game === game.id && attempt.daily?.name === name,
      );
      const mark = dailyMarks(own)[date] ?? (own.length > 0 ? 'begun' : 'new');
      const options = { ...usualOrder(session, game, true).options, mode: name };
      return {
        id: `${game.id}:${name}`,
        game: game.id,
        icon: catalogue[game.id]?.icon,
        label: msg(names.length > 1 ? `games.${game.id}.daily.${name}` : `games.${game.id}.title`),
        detail: msg(`dailies.${mark}`),
        go: () => session.to.begin({ game, options, daily: date }),
      };
    }),
  );

  const askDate = (): Stage =>
    page({
      id: 'daily-date',
      title: msg('choice.pick-date'),
      field: { kind: 'text', label: msg('dailies.date'), initial: date },
      choices: [back(() => turnTo(date))],
      answer: (typed) => checkDailyDate(typed.trim(), today) ?? turnTo(typed.trim()),
    });

  return page({
    id: 'dailies',
    title: date === today ? msg('dailies.title.today') : msg('dailies.title', { date }),
    blocks: [
      { kind: 'text', text: msg(date === today ? 'dailies.intro' : 'dailies.past'), style: 'note' },
    ],
    choices: [
      ...puzzles,
      door('day-before', () => turnTo(addDays(date, -1)), { role: 'minor' }),
      date < today && door('day-after', () => turnTo(addDays(date, 1)), { role: 'minor' }),
      door('pick-date', askDate, { role: 'minor' }),
      back(goBack),
    ],
  });
}
