import type { Feature } from '../../shell/feature.ts';
import type { PupilBlock } from './blocks.ts';
import { anybodyHasCards, hasCards } from './has-cards.ts';

declare module '../../shell/blocks.ts' {
  interface Blocks {
    pupils: PupilBlock;
  }
}

const PAGES = {
  // A pupil's pages. The `id` is a class's.
  card: ['code'],
  pupils: [],
  'my-class': ['id'],
  'leave-class': ['id'],
  'test-ready': ['id', 'assignment'],
  // A teacher's.
  'class-cards': ['id', 'pupil?'],
  record: ['id', 'assignment'],
} as const;

export const pupils: Feature<typeof PAGES> = {
  order: 11,
  pages: PAGES,
  routes: () => import('./pages/routes.ts'),
  areas: ['school', 'pupil', 'postbox'],
  forAnybody: ['card', 'pupils'],
  keys: { marked: ['cards'] },
  backup: () => import('./backup.ts'),
  provides: {
    checkCard: async (...asked) => (await import('./check-card.ts')).checkCard(...asked),
    async sendWork(session) {
      if (!session.visit.unattended && (await anybodyHasCards(session.player)))
        void (await import('./courier.ts')).courierOf(session).visit();
    },
    withSetWork: async (session, menu) =>
      (await hasCards(session.player))
        ? (await import('./pages/first-page.ts')).withSetWork(session, menu)
        : menu,
    proveSeat: async (player, seat) =>
      (await hasCards(player)) ? (await import('./cards.ts')).proveSeat(player, seat) : [],
    followLesson: async (session, id) =>
      (await hasCards(session.player))
        ? (await import('./follow-lesson.ts')).followLesson(session, id)
        : undefined,
  },
};
