// How the pages of a class name its work.
import { msg, verbatim, type Message } from '../../../base/message.ts';
import { TEST_GAME } from '../../../engine/catalogue.ts';
import type { Action } from '../../../shell/controller.ts';
import { open } from '../../../shell/navigation.ts';
import type { Session } from '../../../shell/session.ts';
import type { BookMark } from '../../blocks.ts';
import type { Book, Mark } from '../../book/book.ts';
import type { SetWork } from '../../class/class.ts';
import { dayNames, type DayName } from '../../days.ts';
import { inRow, kindOf, shortName } from '../../titles.ts';

export function detailOfWork(work: SetWork, today: string, day: DayName): Message {
  const { game, group, date, due, number } = work;
  const when = date > today ? msg('work.opens', { date: day(date) }) : verbatim(day(date));
  return inRow(
    kindOf(work),
    game === TEST_GAME ? undefined : msg('games.hangman.title'),
    group === undefined ? undefined : verbatim(group),
    due && date <= today ? msg('work.due', { date: day(due) }) : when,
    number === undefined ? undefined : msg('assignment.number', { number }),
  );
}

const marksAt = ({ work, rows }: Book, { id }: SetWork): Mark[] => {
  const at = work.findIndex((one) => one.id === id);
  return rows.flatMap(({ marks }) => marks[at] ?? []);
};

/** Lines in a list of assignments, each with how many have done it. */
export function workActions(
  session: Session,
  { id, book }: { readonly id: string; readonly book: Book },
  some: readonly SetWork[],
): Action[] {
  const day = dayNames(session);
  return some.map((work) => {
    const marks = marksAt(book, work);
    const [name, detail] = [verbatim(shortName(work)), detailOfWork(work, session.today(), day)];
    const done = marks.filter(({ status }) => status === 'done').length;
    return {
      id: `work:${work.id}`,
      kind: work.kind === 'test' ? 'take-test' : 'practise',
      icon: work.kind === 'test' ? '🐝' : '🎯',
      // A narrow menu leaves details out, and groups' lists may have the same name.
      ...(session.can.present ? { label: name, detail } : { label: inRow(detail, name) }),
      value: marks.length > 0 ? msg('work.done-by', { done, total: marks.length }) : undefined,
      run: () => open({ page: 'class-work', id, work: work.id }),
    };
  });
}

export const shownMark = ({ work, status, isMissing, right, total }: Mark): BookMark => ({
  status: isMissing && status === 'not-started' ? 'missing' : status,
  isTest: work.kind === 'test',
  right,
  total,
});

export const markInWords = ({ status, right, total }: BookMark): Message =>
  status === 'done' ? verbatim(`${right}/${total}`) : msg(`book.status.${status}`);

export const percentInWords = (percent?: number): string =>
  percent === undefined ? '–' : `${percent}%`;
