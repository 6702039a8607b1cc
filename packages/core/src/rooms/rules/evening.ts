import { dragonOf } from './dragon.ts';
import { roundCount, type Room } from './room.ts';
import { scoreOf } from './standings.ts';

/** Puts the series so far behind the room. Its points go to the evening, unless they were the Dragon's. */
export function nextSeries(room: Room): Room {
  const dragon = dragonOf(room);
  const banked = new Map(room.banked);
  for (const seat of dragon ? [] : room.seats.keys()) {
    banked.set(seat, (banked.get(seat) ?? 0) + scoreOf(room, seat).tally.points);
  }
  const streak = room.streak + (dragon?.outcome === 'won' ? 1 : dragon?.outcome ? -1 : 0);
  const fresh = { earlier: roundCount(room), struck: 0, tallies: new Map(), isDragonSlain: false };
  return { ...room, ...fresh, banked, streak };
}
