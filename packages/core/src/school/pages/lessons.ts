import { msg, verbatim } from '../../base/message.ts';
import { type Action } from '../../shell/controller.ts';
import type { Session } from '../../shell/session.ts';
import { allSources, sourceIdOf } from '../../storage/sources.ts';
import { continueLesson } from '../start-lesson.ts';
import { assignmentDetail } from '../titles.ts';

/** Beside a player's lists: the lessons that they have begun. */
export async function lessonActions(session: Session): Promise<Action[]> {
  session.need('school');
  return (await allSources(session.player, 'lessons')).map((lesson) => ({
    id: `practise:${sourceIdOf(lesson)}`,
    kind: 'practise',
    label: verbatim(lesson.list.name),
    icon: '🎯',
    game: lesson.game,
    detail: lesson.assignment
      ? assignmentDetail({ ...lesson, options: lesson.lesson ?? {} })
      : msg('class.lesson', { words: lesson.list.words.length }),
    run: () => continueLesson(session, sourceIdOf(lesson)),
  }));
}
