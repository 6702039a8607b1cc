import { link } from '../shell/controller.ts';
import type { Feature } from '../shell/feature.ts';
import type { ListEditor } from './blocks.ts';

declare module '../shell/blocks.ts' {
  interface Blocks {
    lists: ListEditor;
  }
}

/** See `ForList`. */
const FOR_LIST = ['id', 'game?', 'next?'] as const;

const PAGES = {
  lists: [],
  schemes: [],
  'add-list': ['id?'],
  list: FOR_LIST,
  'list-preview': FOR_LIST,
  'mend-list': FOR_LIST,
  'delete-list': ['id'],
  'list-section': ['id'],
  'list-lang': ['id'],
  'list-rows': ['id', 'from?'],
  'list-pairs': ['id', 'from?'],
  'list-row': ['id', 'row'],
  'add-word': ['id'],
} as const;

export const lists: Feature<typeof PAGES> = {
  order: 10,
  pages: PAGES,
  routes: () => import('./pages/routes.ts'),
  areas: ['list-pages'],
  beforeGames: ['lists', 'schemes', 'add-list', 'list', 'list-preview'],
  keys: { other: ['lists'] },
  backup: () => import('./storage/backup.ts'),
  adds: {
    sidePlaces: () => [link('lists', { icon: '📝', role: 'minor' })],
    answers: async (session, game, next) =>
      game.takesLists ? (await import('./play-kept.ts')).keptListActions(session, game, next) : [],
  },
  provides: {
    checkFile: async (...asked) => (await import('./open-list.ts')).checkList(...asked),
    listNamed: async (...asked) => (await import('./play-kept.ts')).listNamed(...asked),
  },
};
