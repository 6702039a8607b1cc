import type { ComponentType } from 'react';
import type { Feature, SheetProps } from '../kit/feature.ts';

const theatre = async (): Promise<ComponentType<SheetProps>> =>
  (await import('./stage/theatre.tsx')).RoomSheet;

function enlarge(): () => void {
  const root = document.documentElement;
  root.toggleAttribute('data-television', true);
  return () => void root.toggleAttribute('data-television', false);
}

export const rooms: Feature<'rooms'> = {
  blocks: {
    invitation: async () => (await import('./invitation.tsx')).Invitation,
    players: async () => (await import('./players.tsx')).Players,
    stage: async (block) => (await import('./stage/staging.tsx')).stageOf(block),
  },
  sheets: {
    'room-lobby': theatre,
    'room-standings': theatre,
    'room-results': theatre,
    'room-podium': theatre,
  },
  during: { page: 'room-settings', start: enlarge },
  live: {
    connect: async (session) => (await import('./connect.ts')).loadRooms(session),
    track: async () => (await import('./track.tsx')).Track,
  },
};
