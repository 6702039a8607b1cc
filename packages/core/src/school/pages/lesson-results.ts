import { msg, verbatim } from '../../base/message.ts';
import { LIST_GAME } from '../../engine/catalogue.ts';
import type { At } from '../../shell/address.ts';
import {
  action,
  back,
  page,
  type Action,
  type Controller,
  type Outcome,
} from '../../shell/controller.ts';
import { goBack, open, toMenu } from '../../shell/navigation.ts';
import type { Session } from '../../shell/session.ts';
import { moveBookmark } from '../../storage/bookmarks.ts';
import { hasCards } from '../pupil/has-cards.ts';
import { continueLesson, findLesson } from '../start-lesson.ts';

const handIn = (id: string, role?: 'primary'): Action =>
  action('hand-in', open({ page: 'hand-in', id }), { icon: '📨', role });

const waysOut = (id: string): Action[] => [
  action('next-pupil', open({ page: 'pupil', id }), { icon: '👥' }),
  back(toMenu, { label: msg('choice.menu') }),
];

export async function results(session: Session, { id }: At<'lesson-done'>): Promise<Outcome> {
  const usual = await resultsPage(session, id);
  if (!usual || !(await hasCards(session.player))) return usual ?? goBack;
  const { withDelivery } = await import('../pupil/pages/delivery.ts');
  return withDelivery(session, id, usual, () => resultsPage(session, id));
}

async function resultsPage(session: Session, id: string): Promise<Controller | undefined> {
  const lesson = await findLesson(session, id);
  if (!lesson || lesson.begun) return undefined;
  const { list, left, missed, run, pass, game = LIST_GAME } = lesson;
  const common = { id: 'lesson-done', game, title: verbatim(list.name) };
  if (left.length > 0) {
    const carryOn = (): Promise<Outcome> => continueLesson(session, id);
    return page({
      ...common,
      blocks: [{ kind: 'text', text: msg('lesson.stopped', { count: left.length }) }],
      choices: [
        action('finish-lesson', carryOn, { icon: '🎯', role: 'primary' }),
        handIn(id),
        ...waysOut(id),
      ],
    });
  }

  const total = new Set(list.words.map(({ word }) => word)).size;
  // There is nothing more to continue. The lesson stays among the word lists.
  await moveBookmark(session.player, { game, id }, 'out');
  const isPractice = lesson.assignment !== undefined && run + pass > 0;
  return page({
    ...common,
    blocks: [
      ...(missed.length === 0
        ? [{ kind: 'text', text: msg('lesson.perfect') } as const]
        : ([
            { kind: 'text', text: msg('lesson.score', { right: total - missed.length, total }) },
            {
              kind: 'table',
              head: [msg('lesson.missed')],
              rows: missed.map(({ word }) => [verbatim(word)]),
            },
          ] as const)),
      ...(isPractice
        ? [{ kind: 'text', text: msg('lesson.practice'), style: 'note' } as const]
        : []),
    ],
    choices: [
      handIn(id, 'primary'),
      missed.length > 0 &&
        action('retry', () => continueLesson(session, id, { run, pass: pass + 1 }), {
          icon: '🔄',
        }),
      action('start-over', () => continueLesson(session, id, { run: run + 1, pass: 0 })),
      ...waysOut(id),
    ],
  });
}
