import { msg } from '../../base/message.ts';
import type { Feature } from '../../shell/feature.ts';
import { afterSpelling, meadowAction } from './pages/actions.ts';
import type { MeadowBlock } from './path/meadow.ts';

declare module '../../shell/blocks.ts' {
  interface Blocks {
    spell: MeadowBlock;
  }
}

const PAGES = { meadow: [], 'grown-up': [] } as const;

export const spell: Feature<typeof PAGES> = {
  order: 5,
  game: {
    id: 'spell',
    icon: '🐝',
    load: () => import('./game.ts'),
    takes: 'a-list',
    easier: { difficulty: 'easy', pictures: true, 'abc-keys': true, level: 'jumble' },
  },
  pages: PAGES,
  routes: () => import('./pages/routes.ts'),
  areas: ['spell', 'path'],
  beforeGames: ['meadow'],
  adds: {
    menu: () => [
      meadowAction({ detail: msg('places.path.detail'), isUnnumbered: true, isFeatured: true }),
    ],
    gameMenu: ({ id }) => (id === 'spell' ? [meadowAction({ isUnnumbered: true })] : []),
    afterGame: afterSpelling,
    async answers(session, game, next) {
      if (game.id !== 'spell') return [];
      return (await import('./pages/tricky-words.ts')).trickyWordsActions(session, game, next);
    },
  },
};
