import type { AddressIn } from '../shell/address.ts';

/** These need a seat in the `room` of their address. */
const INSIDE = ['room'] as const;
/** With a `room`, the plan is for that room's next rounds. The `id` is a list's. */
const PLAN = ['game?', 'id?', 'rounds?', 'plays?', 'room?'] as const;

export const ROOM_PAGES = {
  rooms: [],
  'room-who': ['invitation'],
  'room-game': ['room?'],
  'room-plan': PLAN,
  'room-words': PLAN,
  room: INSIDE,
  'room-play': INSIDE,
  'room-set': INSIDE,
  'room-rules': INSIDE,
  'room-name': INSIDE,
  'room-leave': INSIDE,
  'room-settings': INSIDE,
  'room-remove': INSIDE,
  'room-restore': INSIDE,
  'room-grid': [...INSIDE, 'sort?', 'reversed?'],
} as const;

export type RoomAddress = AddressIn<typeof ROOM_PAGES>;
export type InsidePage = Exclude<
  RoomAddress['page'],
  'rooms' | 'room-who' | 'room-plan' | 'room-words'
>;
