import { action, link } from '../shell/controller.ts';
import type { Feature } from '../shell/feature.ts';
import type { Navigation } from '../shell/navigation.ts';
import { ROOM_PAGES } from './addresses.ts';
import type { RoomBlock } from './blocks.ts';

declare module '../shell/blocks.ts' {
  interface Blocks {
    rooms: RoomBlock;
  }
}

/** A host who came to a list by way of Another game means it for the room that is waiting. */
const planFor = (id: string): Navigation => ({
  navigate(trail) {
    const room = trail.find((address) => address.page === 'room-game')?.room;
    return [...trail, { page: 'room-plan', id, room }];
  },
});

export const rooms: Feature<typeof ROOM_PAGES> = {
  order: 12,
  pages: ROOM_PAGES,
  routes: () => import('./routes.ts'),
  forAnybody: Object.keys(ROOM_PAGES) as (keyof typeof ROOM_PAGES)[],
  keys: { marked: ['tickets'] },
  adds: {
    menu: (session) => (session.rooms ? [link('rooms', { icon: '🏁' })] : []),
    list: (session, { id }) =>
      session.rooms ? [action('list-room', planFor(id), { icon: '🏁' })] : [],
  },
  provides: { keepFresh: async (...asked) => (await import('./routes.ts')).keepFresh(...asked) },
};
