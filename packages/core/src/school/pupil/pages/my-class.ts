import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page, type Outcome } from '../../../shell/controller.ts';
import { goBack, open, toMenu } from '../../../shell/navigation.ts';
import type { Session } from '../../../shell/session.ts';
import { startLesson } from '../../start-lesson.ts';
import { toPegs } from '../ask-who.ts';
import { courierOf } from '../courier.ts';
import { isDone, isOver, leaveClass, linkOfWork, membershipOf, openWork } from '../membership.ts';
import { portraitOf } from './card.ts';
import { following } from './following.ts';
import { newsOf, WHAT_IS_SEEN, workAction } from './work.ts';

/** All of a pupil's work, with what is still to do at the top. */
export async function myClass(session: Session, { id }: At<'my-class'>): Promise<Outcome> {
  const { host, player } = session;
  const first = await membershipOf(host, player, id);
  if (!first) return goBack;
  return following(session, async () => {
    const membership = (await membershipOf(host, player, id)) ?? first;
    const all = openWork(membership, session.today());
    const work = [...all.filter((set) => !isDone(set)), ...all.filter(isDone).reverse()];
    return page({
      id: 'my-class',
      title: verbatim(membership.class.name),
      blocks: [...newsOf(membership), ...(isOver(membership) ? [] : WHAT_IS_SEEN)],
      choices: [
        ...work.map((set) => workAction(session, membership, set)),
        action('leave-class', open({ page: 'leave-class', id }), { role: 'minor', icon: '🎫' }),
        back(),
      ],
    });
  });
}

export async function confirmLeave(session: Session, { id }: At<'leave-class'>): Promise<Outcome> {
  const { host, player } = session;
  const membership = await membershipOf(host, player, id);
  if (!membership) return goBack;
  const isLosing = membership.hasUnsent && membership.status !== 'deleted';
  return page({
    id: 'confirm',
    title: msg('choice.leave-class'),
    blocks: [
      { kind: 'text', text: msg('my-class.leave', { name: membership.class.name }) },
      ...(isLosing
        ? [{ kind: 'text', text: msg('my-class.unsent'), style: 'warning' } as const]
        : []),
    ],
    choices: [
      back(),
      action('leave-class', () => leaveClass(host, player, id).then(() => toMenu), {
        role: 'danger',
      }),
    ],
  });
}

/** A test has one attempt, so it begins with whose it is, and with a look at their other devices. */
export async function testReady(session: Session, at: At<'test-ready'>): Promise<Outcome> {
  const membership = await membershipOf(session.host, session.player, at.id);
  const all = membership ? openWork(membership, session.today()) : [];
  const set = all.find(({ work }) => work.id === at.assignment);
  if (!membership || !set) return goBack;
  const { name } = membership.pupil;
  const { list, game } = set.work;
  async function start(): Promise<Outcome> {
    await courierOf(session).visit();
    return set && startLesson(session, linkOfWork(set.work));
  }
  return page({
    id: 'test-ready',
    game,
    title: msg('test.ready', { name }),
    isQuestion: true,
    blocks: [
      ...portraitOf(session, membership),
      { kind: 'heading', text: verbatim(list.name) },
      { kind: 'text', text: msg('test.rules') },
    ],
    choices: [
      action('start', start, { label: msg('test.start'), icon: '📝', role: 'primary' }),
      action('not-me', toPegs, { label: msg('card.not-me', { name }), icon: '🙈' }),
      back(),
    ],
  });
}
