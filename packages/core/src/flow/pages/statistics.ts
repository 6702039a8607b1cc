import { catalogue } from '../../catalogue.ts';
import { msg } from '../../base/message.ts';
import { playerStatistics } from '../../progress/statistics.ts';
import { charts, overview } from '../charts.ts';
import { back, page, type Door, type Go, type Session, type Stage } from '../stage.ts';

export async function statistics(session: Session, goBack: Go): Promise<Stage> {
  const all = await playerStatistics(session.player, session.today());
  const games = Object.entries(all).map(([game, figures]): Door => ({
    id: game,
    game,
    icon: catalogue[game]?.icon,
    label: msg(`games.${game}.title`),
    go: () =>
      page({
        id: 'game-stats',
        title: msg('stats.title', { game: msg(`games.${game}.title`) }),
        blocks: charts(game, figures, session.today()),
        choices: [back(() => stage)],
      }),
  }));
  const stage: Stage = page({
    id: 'stats',
    title: msg('choice.stats'),
    blocks: [overview(all), { kind: 'text', text: msg('stats.note'), style: 'note' }],
    choices: [...games, back(goBack)],
  });
  return stage;
}
