import { msg } from '../../base/message.ts';
import { catalogue } from '../../engine/catalogue.ts';
import type { Game } from '../../engine/game.ts';
import { gameMenu } from '../actions.ts';
import { back, page, type Action, type Controller } from '../controller.ts';
import { open } from '../navigation.ts';
import type { Session } from '../session.ts';
import { charts, overview } from './charts.ts';
import { playerStatistics } from './statistics.ts';

export async function statistics(session: Session): Promise<Controller> {
  const all = await playerStatistics(session.player, session.today());
  const games = Object.keys(all).map((game): Action => ({
    id: game,
    game,
    icon: catalogue[game]?.icon,
    label: msg(`games.${game}.title`),
    run: () => open({ page: 'game-stats', game }),
  }));
  return page({
    id: 'stats',
    followsStore: true,
    title: msg('choice.stats'),
    blocks: [overview(all), { kind: 'text', text: msg('stats.note'), style: 'note' }],
    choices: [...games, back()],
  });
}

export async function gameStatistics(session: Session, game: Game): Promise<Controller> {
  const { id } = game;
  const figures = (await playerStatistics(session.player, session.today()))[id];
  return page({
    id: 'game-stats',
    title: msg('stats.title', { game: msg(`games.${id}.title`) }),
    blocks: figures && charts(id, figures, session.today()),
    choices: [back(), ...gameMenu(game)],
  });
}
