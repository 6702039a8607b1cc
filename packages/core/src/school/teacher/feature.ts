import { link } from '../../shell/controller.ts';
import type { Feature } from '../../shell/feature.ts';

/** The `id` is a class's. */
const PAGES = {
  classes: [],
  'new-class': [],
  'open-class': [],
  'class-book': ['id', 'skip?'],
  'class-key': ['id'],
  'class-settings': ['id'],
  'class-set': ['id', 'list?', 'section?', 'group?', 'opens?', 'due?', 'weeks?'],
  'all-work': ['id'],
  'class-work': ['id', 'work', 'sort?', 'reversed?'],
  'work-link': ['id', 'work'],
  'class-pupils': ['id'],
  'add-pupils': ['id'],
  'class-groups': ['id', 'group?'],
  'class-pupil': ['id', 'pupil'],
  'class-reports': ['id'],
  'class-help': ['id'],
  'class-csv': ['id'],
  'class-match': ['id', 'grid'],
} as const;

export const classes: Feature<typeof PAGES> = {
  order: 11,
  pages: PAGES,
  routes: () => import('./pages/routes.ts'),
  areas: ['list-pages', 'school', 'classes', 'slips', 'postbox'],
  forAnybody: ['classes'],
  backup: () => import('./backup.ts'),
  adds: { sidePlaces: () => [link('classes', { icon: '📋', role: 'minor' })] },
  provides: {
    gridChanged: async (...asked) => (await import('../book/home.ts')).gridChanged(...asked),
    readProofs: async (journal) => (await import('./key.ts')).readProofs(journal),
  },
};
