import { action } from '../shell/controller.ts';
import type { Feature } from '../shell/feature.ts';
import { open } from '../shell/navigation.ts';
import type { SchoolBlock } from './blocks.ts';

declare module '../shell/blocks.ts' {
  interface Blocks {
    school: SchoolBlock;
  }
}

const PAGES = {
  // A teacher's pages. The `id` is a list's, an assignment's or a grid's.
  'class-link': ['id', 'label?'],
  whiteboard: ['id'],
  worksheet: ['id'],
  assignment: ['id'],
  'delete-link': ['id'],
  'class-results': [],
  'class-grid': ['id', 'sort?', 'reversed?'],
  'grid-csv': ['id'],
  'delete-grid': ['id'],
  'grid-rows': ['id'],
  'grid-row': ['id', 'row'],
  'grid-merge': ['id', 'row'],
  // A pupil's pages. The `id` is a lesson's.
  pupil: ['id?', 'code?'],
  'hand-in': ['id'],
  'lesson-done': ['id'],
} as const;

const lessons = () => import('./start-lesson.ts');

export const school: Feature<typeof PAGES> = {
  order: 11,
  pages: PAGES,
  routes: () => import('./pages/routes.ts'),
  areas: ['list-pages', 'school'],
  beforeGames: ['whiteboard'],
  forAnybody: ['pupil', 'class-results'],
  keys: { marked: ['lessons'] },
  backup: () => import('./backup.ts'),
  adds: {
    lists: async (session) => (await import('./pages/lessons.ts')).lessonActions(session),
    listPlay: (session, address) => [
      action('practise', async () => (await lessons()).practise(session, address), { icon: '🎯' }),
    ],
    list: (session, address) => [
      action('class-link', open({ page: 'class-link', id: address.id }), {
        icon: '🔗',
        role: 'primary',
      }),
      ...(session.can.present ? (['worksheet', 'whiteboard'] as const) : []).map((page) =>
        action(page, open({ page, id: address.id }), { role: 'minor' }),
      ),
    ],
  },
  provides: {
    continueLesson: async (...asked) => (await lessons()).continueLesson(...asked),
    afterLessonGame: async (...asked) => (await lessons()).afterLessonGame(...asked),
    showGrid: async (...asked) => (await import('./pages/results.ts')).showGrid(...asked),
    openClassCode: async (...asked) => (await import('./open-code.ts')).openClassCode(...asked),
  },
};
