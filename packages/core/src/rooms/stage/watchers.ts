import type { Room } from '../rules/room.ts';
import type { Peer } from '../server/platform.ts';
import type { StageView } from './schema.ts';
import { stageView } from './view.ts';

/** The big screen follows moves this closely. Phones wait for the room's tick. */
const BIG_SCREEN_MS = 250;

/** Those who have the stage on their screens. A room with none does no work for it. */
export interface Watchers {
  add(peer: Peer, isBigScreen: boolean, room: Room): StageView;
  remove(peer: Peer): void;
  /** Tells the big screen of a move, unless it has just been told of one. */
  moved(room: Room): void;
  /** Tells everybody who lacks something. */
  tell(room: Room): void;
}

export function watchers(): Watchers {
  const watching = new Map<Peer, { readonly isBigScreen: boolean; sent: string }>();
  let latest: { readonly room: Room; readonly view: StageView; readonly text: string } | undefined;

  function look(room: Room): NonNullable<typeof latest> {
    if (latest?.room === room) return latest;
    const view = stageView(room);
    return (latest = { room, view, text: JSON.stringify(view) });
  }

  function send(room: Room, isForAll: boolean): void {
    for (const [peer, watcher] of watching) {
      if (!isForAll && !watcher.isBigScreen) continue;
      const { view, text } = look(room);
      if (text !== watcher.sent) peer.push('stage', view);
      watcher.sent = text;
    }
  }

  return {
    add(peer, isBigScreen, room) {
      const { view, text } = look(room);
      watching.set(peer, { isBigScreen, sent: text });
      return view;
    },
    remove: (peer) => void watching.delete(peer),
    moved(room) {
      if (room.used - (latest?.room.used ?? 0) >= BIG_SCREEN_MS) send(room, false);
    },
    tell: (room) => send(room, true),
  };
}
