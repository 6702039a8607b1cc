// What can be done on a room's own page.
import { msg } from '../../base/message.ts';
import { languageAction, onOrOff } from '../../shell/actions.ts';
import { action, back, offered, type Action, type ChoiceId } from '../../shell/controller.ts';
import { open } from '../../shell/navigation.ts';
import { addressAction, type PublicSite } from '../../shell/public-site.ts';
import type { Session } from '../../shell/session.ts';
import type { InsidePage } from '../addresses.ts';
import { letInLate, start } from '../client/commands.ts';
import { isPodium } from '../client/status.ts';
import type { RoomSession } from '../client/session.ts';
import type { RoomView } from '../rules/protocol.ts';
import { hostsControls } from './hosts-controls.ts';
import { anotherGameAction, playsRow } from './party.ts';
import { againAction, endAction, newEveningAction } from './questions.ts';

export function choicesOf(
  session: Session,
  room: RoomSession,
  view: RoomView,
  site?: PublicSite,
): Action[] {
  const { playing, task, saved, seat } = room.getSnapshot();
  const { stage, switches, game, latecomers } = view;
  const isHost = room.isHost();
  const isOn = stage === 'playing';
  const isPlayer = view.players.some((one) => one.seat === seat);
  const opens = (
    page: InsidePage & ChoiceId,
    icon: string,
    role: Action['role'] = 'minor',
  ): Action => action(page, room.to(page), { icon, role });
  const next = isPodium(view)
    ? againAction(session, room, view)
    : action('start', () => room.send(start(view)), {
        label: msg(stage === 'lobby' ? 'choice.start-round' : 'choice.next-round'),
        icon: '🎲',
        role: 'primary',
      });
  // Whatever comes first during a round is where Start has just been, so it must be harmless.
  return offered([
    isHost && !isOn && next,
    isHost &&
      !isOn &&
      !!latecomers &&
      action('late', () => room.send(letInLate(view)), {
        label: msg('choice.let-in-late', { count: latecomers }),
        icon: '⏩',
      }),
    task && opens('room-set', '✏️', 'primary'),
    playing && opens('room-play', '🔍', isOn && !task ? 'primary' : 'minor'),
    saved?.round === view.round &&
      stage === 'results' &&
      action('replay', open({ page: 'replay', game, id: saved.id }), { icon: '🔍', role: 'minor' }),
    isHost && view.list !== undefined && stage !== 'lobby' && opens('room-grid', '📋'),
    isPlayer && switches.names && opens('room-name', '✏️'),
    isHost && !isOn && anotherGameAction(room),
    isHost && opens('room-settings', '🔧'),
    isHost &&
      action('lock', () => room.send({ type: 'switch', switches: { locked: !switches.locked } }), {
        icon: '🔒',
        value: onOrOff(switches.locked),
        role: 'minor',
      }),
    isHost && stage === 'lobby' && view.mode === 'party' && playsRow(session, room, isPlayer),
    isHost &&
      !isOn &&
      view.players.some(({ evening }) => evening) &&
      newEveningAction(session, room, view),
    ...hostsControls(session, room, view),
    isHost && isOn && endAction(session, room, view),
    !isOn && action('rules', room.to('room-rules'), { icon: '📖', role: 'minor' }),
    languageAction(session),
    !isHost && opens('room-leave', '👋'),
    // It may appear at any moment, so it comes after the choices whose numbers would change.
    stage === 'lobby' && addressAction(session, site),
    back(),
  ]);
}
