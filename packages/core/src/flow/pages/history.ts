import { catalogue } from '../../catalogue.ts';
import { msg } from '../../base/message.ts';
import { loadRecord } from '../../storage/records.ts';
import { everyGame } from '../../progress/statistics.ts';
import { play } from '../play.ts';
import { back, door, page, type Door, type Go, type Session, type Stage } from '../stage.ts';

/** With the two page-turners and the way back, every row has a digit. */
const PAGE = 6;

/** Every game, the latest first: unfinished ones to continue, and finished ones to watch. */
export async function history(session: Session, goBack: Go, from = 0): Promise<Stage> {
  const turnTo = (start: number) => (): Promise<Stage> => history(session, goBack, start);
  const games = (await everyGame(session.player)).sort((a, b) => b.played - a.played);

  const rows = games.slice(from, from + PAGE).map(({ id, game, day, won, daily }): Door => {
    const result = won === undefined ? 'unfinished' : won ? 'won' : 'lost';
    const title = msg(`games.${game}.title`);
    return {
      id: `${result}:${id}`,
      game,
      icon: catalogue[game]?.icon,
      label: daily ? msg('history.daily', { game: title }) : title,
      detail: msg(`history.${result}`, { date: daily?.date ?? day }),
      async go() {
        const position = await loadRecord(
          session.player,
          won === undefined ? 'unfinished' : 'finished',
          id,
        );
        if (!position) return turnTo(from)();
        if (won === undefined) return play(session, position);
        return session.to.replay(position, turnTo(from));
      },
    };
  });

  return page({
    id: 'history',
    title: msg('choice.history'),
    blocks: [
      {
        kind: 'text',
        text: msg(rows.length > 0 ? 'history.intro' : 'history.empty'),
        style: 'note',
      },
    ],
    choices: [
      ...rows,
      from + PAGE < games.length && door('older', turnTo(from + PAGE), { role: 'minor' }),
      from > 0 && door('newer', turnTo(from - PAGE), { role: 'minor' }),
      back(goBack),
    ],
  });
}
