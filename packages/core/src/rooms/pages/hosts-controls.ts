import { msg } from '../../base/message.ts';
import { action, offered, type Action } from '../../shell/controller.ts';
import type { Session } from '../../shell/session.ts';
import { MORE_SECONDS, moreTime, PAUSE, stopClock } from '../client/commands.ts';
import type { RoomSession } from '../client/session.ts';
import type { RoomView } from '../rules/protocol.ts';
import { strikeAction } from './questions.ts';

/** What a host can do about the round on show, from the room's page or their own board. */
export function hostsControls(session: Session, room: RoomSession, view: RoomView): Action[] {
  const { clock, setter } = view;
  if (!room.isHost()) return [];
  // A board's choices are not drawn again for a change to the clock.
  const lengthen = () => room.send(moreTime(room.getSnapshot().view ?? view));
  const pause = () => room.send(PAUSE);
  const label = msg('choice.more-time', { count: MORE_SECONDS });
  const minor = { role: 'minor', isUnnumbered: true } as const;
  return offered([
    !!clock &&
      clock.for !== 'next' &&
      action('more-time', lengthen, { label, icon: '⏩', ...minor }),
    clock?.for === 'playing' &&
      action('stop-clock', () => room.send(stopClock(view)), { icon: '⏳', ...minor }),
    clock?.for === 'next' && action('pause-party', pause, { icon: '⏳', ...minor }),
    setter?.isTyped && strikeAction(session, room, view),
  ]);
}
