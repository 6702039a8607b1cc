// A class's first page: this week's work, and the book.
import { addDays } from '../../../base/date.ts';
import { msg, verbatim } from '../../../base/message.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, link, page, type Action } from '../../../shell/controller.ts';
import { addressOf, open, replaceWith } from '../../../shell/navigation.ts';
import { openBook } from '../../book/book.ts';
import { bookCsv } from '../../book/csv.ts';
import { lastDayOf } from '../../class/class.ts';
import { dayNames } from '../../days.ts';
import { attention } from './attention.ts';
import { bookTable, weeksOf } from './book-table.ts';
import type { ClassRoute } from './class-page.ts';
import { workActions } from './wording.ts';

/** Friday's work is still this week's on Monday. */
const DAYS_AFTER = 3;

const TOOLS = {
  'class-cards': '📇',
  'all-work': '📅',
  'class-pupils': '👥',
  'class-help': '🛟',
  'class-reports': '📄',
  'class-csv': '📤',
  'class-settings': '🔧',
} as const;

const FIRST_STEP = { kind: 'attention', role: undefined, detail: msg('book.first-step') };

export const bookPage: ClassRoute<At<'class-book'>> = async (opened, address) => {
  const { session, schoolClass } = opened;
  const { id, name, pupils, groups } = schoolClass;
  const { present, draw } = session.can;
  const [book, asking] = await Promise.all([
    openBook(session.player.journal, schoolClass, session.today()),
    attention(opened),
  ]);
  const since = addDays(session.today(), -DAYS_AFTER);
  const current = book.work.filter((work) => lastDayOf(work) >= since).reverse();

  const weeks = weeksOf(book);
  const span = present ? 8 : 3;
  const skip = Math.max(0, Math.min(Math.trunc(Number(address.skip)) || 0, weeks.length - 1));
  const turn = (to: 'later-weeks' | 'earlier-weeks', by: number): Action =>
    action(to, replaceWith({ ...address, skip: `${skip + by}` }), {
      ...{ kind: by < 0 ? 'newer' : 'older', role: 'minor' },
      isUnnumbered: true,
    });
  const tool = (to: keyof typeof TOOLS): Action =>
    action(to, open(addressOf(to, { id })), { icon: TOOLS[to], role: 'minor' });
  const setFor = (group: string): Action =>
    action(`class-set:${group}`, open({ page: 'class-set', id, group }), {
      ...{ label: msg('set.title', { name: group }), kind: 'class-set', role: 'minor' },
      isUnnumbered: true,
    });
  const isNew = schoolClass.work.length + schoolClass.withdrawn.length === 0;
  const hasCards = opened.status() !== 'no-server';
  const layout = { day: dayNames(session), isWide: present };

  return page({
    id: 'class-book',
    title: verbatim(name),
    blocks: [bookTable(book, weeks.slice(skip, skip + span), layout)],
    choices: [
      action('class-set', open({ page: 'class-set', id }), { icon: '📝', role: 'primary' }),
      ...(draw ? groups : []).map(setFor),
      ...asking,
      hasCards && (isNew ? { ...tool('class-cards'), ...FIRST_STEP } : tool('class-cards')),
      ...workActions(session, { id, book }, current.slice(0, present ? 12 : 3)),
      !isNew && tool('all-work'),
      tool('class-pupils'),
      book.work.length > 0 && tool('class-help'),
      book.work.length > 0 && present && tool('class-reports'),
      book.work.length > 0 && tool('class-csv'),
      link('class-results', { icon: '📨', role: 'minor' }),
      tool('class-settings'),
      skip > 0 && turn('later-weeks', -span),
      skip + span < weeks.length && turn('earlier-weeks', span),
      ...(present ? pupils : []).map((pupil): Action => ({
        ...{ id: `pupil:${pupil.id}`, label: verbatim(pupil.label) },
        isUnnumbered: true,
        isInBlock: true,
        run: () => open({ page: 'class-pupil', id, pupil: pupil.id }),
      })),
      back(),
    ],
  });
};

export const allWork: ClassRoute<At<'all-work'>> = async ({ session, schoolClass }) => {
  const { id, work, withdrawn } = schoolClass;
  const book = await openBook(session.player.journal, schoolClass, session.today());
  const coming = work.filter((one) => !book.work.includes(one));
  const lines = (some: typeof work): Action[] => workActions(session, { id, book }, some);
  return page({
    id: 'all-work',
    title: msg('choice.all-work'),
    choices: [
      ...lines([...book.work].reverse()),
      ...lines(coming).map((line) => ({ ...line, kind: 'dailies', value: msg('work.coming') })),
      ...lines(withdrawn).map((line) => ({
        ...line,
        kind: 'delete',
        value: msg('work.withdrawn'),
      })),
      back(),
    ],
  });
};

export const csvPage: ClassRoute<At<'class-csv'>> = async ({ session, schoolClass }) => {
  const { host, player } = session;
  const book = await openBook(player.journal, schoolClass, session.today());
  const t = await host.content.translator(session.lang(), ['school', 'classes']);
  const words = `${schoolClass.name} ${session.today()}`.match(/[\p{L}\p{M}\p{N}]+/gu);
  const text = bookCsv(book, t, host.systemLocale?.());
  return page({
    id: 'class-csv',
    title: msg('choice.class-csv'),
    blocks: [
      { kind: 'text', text: msg('book.csv') },
      { kind: 'download', name: `${words?.join('-')}.csv`, type: 'text/csv', text },
    ],
    choices: [back()],
  });
};
