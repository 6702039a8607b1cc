import type { Feature } from '../shell/feature.ts';

export const rooms: Feature = {
  commands: {
    room: async (action, game) => (await import('./commands.ts')).roomCommand(action, game),
  },
  blocks: {
    invitation: () => import('./invitation.ts'),
    players: () => import('./players.ts'),
    stage: async (block) => (await import('./stage/stage.ts')).stageOf(block),
  },
  tips: { 'room-lobby': { id: 'room.commands' } },
  live: {
    connect: async (session) => (await import('./connect.ts')).loadRooms(session),
    listen: async (flow, ask) => (await import('./lines.ts')).listening(flow, ask),
    runJson: async (flow, room) => (await import('./json.ts')).runRoomJson(flow, room),
  },
};
