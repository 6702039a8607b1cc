import { msg, verbatim } from '../../base/message.ts';
import { LIST_GAME } from '../../catalogue.ts';
import { moveBookmark } from '../../storage/bookmarks.ts';
import { action, back, page, type Outcome } from '../controller.ts';
import { goBack, open, toMenu } from '../navigation.ts';
import type { Address } from '../screen.ts';
import type { Session } from '../session.ts';
import { continueLesson, findLesson } from '../start-lesson.ts';

export async function results(session: Session, { id = '' }: Address): Promise<Outcome> {
  const lesson = await findLesson(session, id);
  if (!lesson || lesson.left.length > 0) return goBack;
  const { list, missed, run, pass, game = LIST_GAME } = lesson;
  const total = new Set(list.words.map(({ word }) => word)).size;
  // There is nothing more to continue. The lesson stays among the word lists.
  await moveBookmark(session.player, { game, id }, 'out');
  return page({
    id: 'lesson-done',
    game,
    title: verbatim(list.name),
    blocks:
      missed.length === 0
        ? [{ kind: 'text', text: msg('lesson.perfect') }]
        : [
            { kind: 'text', text: msg('lesson.score', { right: total - missed.length, total }) },
            {
              kind: 'table',
              head: [msg('lesson.missed')],
              rows: missed.map(({ word }) => [verbatim(word)]),
            },
          ],
    choices: [
      action('hand-in', open({ page: 'hand-in', id }), { icon: '📨', role: 'primary' }),
      missed.length > 0 &&
        action('retry', () => continueLesson(session, id, { run, pass: pass + 1 }), {
          icon: '🔄',
        }),
      action('start-over', () => continueLesson(session, id, { run: run + 1, pass: 0 })),
      action('next-pupil', open({ page: 'pupil', id }), { icon: '👥' }),
      back(toMenu, { label: msg('choice.menu') }),
    ],
  });
}
