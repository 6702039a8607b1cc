// A pupil's work and class as choices and sentences.
import { msg, verbatim, type Message } from '../../../base/message.ts';
import type { Action } from '../../../shell/controller.ts';
import { open } from '../../../shell/navigation.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import { dayNames } from '../../days.ts';
import { startLesson } from '../../start-lesson.ts';
import { inRow, shortName } from '../../titles.ts';
import { isDone, isOver, linkOfWork, type Membership, type OwnWork } from '../membership.ts';

const DONE_ICONS: Partial<Record<OwnWork['stage'], string>> = { waiting: '⏳', 'handed-in': '✅' };

export const kindOfWork = ({ kind, retestOf }: OwnWork['work']): Message =>
  msg(`todo.${retestOf ? 'retest' : kind}`);

function detailOf(session: Session, set: OwnWork): Message {
  const { due } = set.work;
  const when =
    due === session.today()
      ? msg('todo.today')
      : due && due > session.today() && msg('todo.due', { date: dayNames(session, 'short')(due) });
  return inRow(kindOfWork(set.work), when && !isDone(set) ? when : undefined);
}

function stageOf({ stage, tried, total }: OwnWork): Message | undefined {
  if (stage === 'begun') return tried > 0 ? msg('todo.begun', { tried, total }) : undefined;
  return stage === 'new' ? undefined : msg(`todo.${stage}`);
}

export function workAction(session: Session, { card }: Membership, set: OwnWork): Action {
  const { id, kind, game } = set.work;
  const isToSit = kind === 'test' && !isDone(set);
  return {
    id: `work:${id}`,
    kind: `work-${set.stage}`,
    label: verbatim(shortName(set.work)),
    detail: detailOf(session, set),
    value: stageOf(set),
    icon: DONE_ICONS[set.stage] ?? (kind === 'test' ? '📝' : '🎯'),
    game: isDone(set) ? undefined : game,
    run: () =>
      isToSit
        ? open({ page: 'test-ready', id: card.classId, assignment: id })
        : startLesson(session, linkOfWork(set.work)),
  };
}

/** What a pupil has to be told about their card, if anything. */
export function newsOf(membership: Membership): Block[] {
  const { status, hasNewer, hasUnsent } = membership;
  const { name } = membership.class;
  const said = [
    status === 'deleted' && msg('my-class.deleted', { name }),
    status === 'ended' && msg('my-class.ended', { name }),
    status === 'ended' && hasUnsent && msg('my-class.ended.kept'),
    !isOver(membership) && (hasNewer || status === 'update') && msg('card.refused.newer'),
  ];
  return said.flatMap((text) => (text ? { kind: 'text', text, style: 'note' } : []));
}

export const WHAT_IS_SEEN: readonly Block[] = [
  { kind: 'text', text: msg('card.seen') },
  { kind: 'text', text: msg('card.not-seen'), style: 'note' },
];
