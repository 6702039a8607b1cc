// What a room asks first, because it cannot be undone and its button is where another has just been.
import { msg, verbatim, type Message } from '../../base/message.ts';
import { action, back, page } from '../../shell/controller.ts';
import type { Action, Controller, Outcome } from '../../shell/controller.ts';
import { reopen } from '../../shell/navigation.ts';
import type { Session } from '../../shell/session.ts';
import { end, newEvening, peek, start, strike } from '../client/commands.ts';
import type { RoomSession } from '../client/session.ts';
import { countAwaited } from '../client/status.ts';
import { reopenOnChange } from '../client/watching.ts';
import type { RoomView } from '../rules/protocol.ts';
import type { Command } from '../rules/requests.ts';

interface Question {
  readonly id: string;
  readonly title: Message;
  readonly text: Message;
  readonly command: Command;
  readonly no?: Pick<Action, 'label'>;
  /** What may help to decide. */
  readonly aid?: Action;
  readonly shown?: Message;
}

/** The question goes away by itself once the room has moved on. */
function ask(
  session: Session,
  room: RoomSession,
  { id, title, text, command, no, aid, shown }: Question,
): Controller {
  const yes = async () => (await room.send(command)) ?? reopen;
  function moment(): string {
    const { round, stage } = room.live.getSnapshot();
    return `${round} ${stage}`;
  }
  return {
    ...page({
      id: 'confirm',
      title,
      blocks: [
        ...(shown ? [{ kind: 'heading', text: shown } as const] : []),
        { kind: 'text', text },
      ],
      choices: [back(reopen, no), aid, action(id, yes, { label: title, role: 'danger' })],
    }),
    watch: () => reopenOnChange(session, [room], moment),
  };
}

export function endAction(session: Session, room: RoomSession, view: RoomView): Action {
  const title = msg('choice.end-round');
  function run(): Controller {
    const count = countAwaited(room.live.getSnapshot().players);
    const [text, no] = [msg('room.end', { count }), { label: msg('choice.keep-playing') }];
    return ask(session, room, { id: 'end', title, text, command: end(view), no });
  }
  return action('end', run, { label: title, icon: '🏁', role: 'danger' });
}

export function againAction(session: Session, room: RoomSession, view: RoomView): Action {
  const title = msg('choice.again');
  const text = msg(view.list === undefined ? 'room.again' : 'room.again.list');
  const run = () => ask(session, room, { id: 'start', title, text, command: start(view) });
  return action('start', run, { label: title, icon: '🎲', role: 'primary' });
}

export function strikeAction(session: Session, room: RoomSession, view: RoomView): Action {
  const [title, text] = [msg('choice.strike'), msg('night.strike')];
  const question = { id: 'strike', title, text, command: strike(view) };
  async function look(): Promise<Outcome> {
    const refusal = await room.send(peek(view));
    const shown = verbatim(room.getSnapshot().typed ?? '');
    return refusal ?? ask(session, room, { ...question, shown });
  }
  function run(): Controller {
    const isGuessing = room.getSnapshot().playing?.match.getSnapshot().status === 'playing';
    const detail = msg(isGuessing ? 'night.peek.playing' : 'night.peek');
    return ask(session, room, { ...question, aid: action('peek', look, { icon: '🔍', detail }) });
  }
  return action('strike', run, { icon: '🧹', role: 'danger' });
}

export function newEveningAction(session: Session, room: RoomSession, view: RoomView): Action {
  const [id, title, text] = [
    'new-evening',
    msg('choice.new-evening'),
    msg('night.new-evening'),
  ] as const;
  const run = () => ask(session, room, { id, title, text, command: newEvening(view) });
  return action(id, run, { icon: '🌙', role: 'minor' });
}
