// Each pupil's year, for the screen and for parents' evening.
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { back, page } from '../../../shell/controller.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Report } from '../../blocks.ts';
import { openBook, percentOf } from '../../book/book.ts';
import { troublesOf } from '../../book/slips.ts';
import type { Pupil } from '../../class/class.ts';
import { dayNames } from '../../days.ts';
import { inRow, kindOf, shortName } from '../../titles.ts';
import type { ClassRoute, OpenClass } from './class-page.ts';
import { markInWords, percentInWords, shownMark } from './wording.ts';

/** As much as a parent can act on, and one sheet of paper holds. */
const MOST = { kinds: 4, examples: 2, words: 24 };

export async function reportsOn(
  { session, schoolClass }: OpenClass,
  pupils: readonly Pupil[],
): Promise<Report[]> {
  const { journal } = session.player;
  const book = await openBook(journal, schoolClass, session.today());
  const from = { content: session.host.content, journal, id: schoolClass.id };
  const troubles = await troublesOf(
    from,
    book.work,
    pupils.map(({ id }) => id),
  );
  const day = dayNames(session);
  return book.rows.flatMap(({ pupil: { id, name, picture, group }, marks: all }) => {
    const found = troubles.get(id);
    if (!found) return [];
    const marks = all.flatMap((mark) => mark ?? []);
    const done = marks.filter(({ status }) => status === 'done').length;
    const tests = marks.filter(({ work }) => work.kind === 'test');
    return {
      ...{ name, picture, group, percent: percentOf(marks) },
      heading: msg('assignment.parts', { a: schoolClass.name, b: day(session.today()) }),
      figures: [
        { label: msg('book.words-right'), value: percentInWords(percentOf(marks)) },
        { label: msg('book.in-tests'), value: percentInWords(percentOf(tests)) },
        { label: msg('book.status.done'), value: `${done}/${marks.length}` },
      ],
      slips: found.kinds.slice(0, MOST.kinds).map(([kind, slips]) => ({
        name: msg(`slips.kind.${kind}`),
        count: slips.length,
        examples: [...new Map(slips.map((slip) => [slip.word, slip])).values()]
          .slice(0, MOST.examples)
          .map((slip) => msg('slips.example', { ...slip })),
      })),
      words: found.words.slice(0, MOST.words),
      work: marks.map((mark) => ({
        date: day(mark.work.date),
        name: shortName(mark.work),
        kind: kindOf(mark.work),
        mark: shownMark(mark),
      })),
    };
  });
}

/** For a front end that does not print. */
export function plainReport({ figures, slips, words, work }: Report): Block[] {
  const blocks: (Block | false)[] = [
    { kind: 'figures', figures },
    slips.length > 0 && {
      kind: 'table',
      head: [msg('slips.kind'), msg('slips.count'), msg('slips.such-as')],
      rows: slips.map(({ name, count, examples }) => [
        name,
        verbatim(`${count}`),
        ...examples.slice(0, 1),
      ]),
    },
    words.length > 0 && {
      kind: 'text',
      text: msg('register.group', { group: msg('lesson.missed'), names: words }),
    },
    work.length > 0 && {
      kind: 'table',
      head: [msg('choice.set-list'), msg('choice.work-opens'), msg('grid.right')],
      rows: [...work]
        .reverse()
        .map(({ date, name, kind, mark }) => [
          inRow(kind, verbatim(name)),
          verbatim(date),
          markInWords(mark),
        ]),
    },
  ];
  return blocks.filter((block) => block !== false);
}

export const reportsPage: ClassRoute<At<'class-reports'>> = async (opened) => {
  const reports = await reportsOn(opened, opened.schoolClass.pupils);
  return page({
    id: 'class-reports',
    title: msg('choice.class-reports'),
    blocks: [{ kind: 'reports', reports, areNamed: true }],
    choices: [back()],
    isPrintable: true,
  });
};
