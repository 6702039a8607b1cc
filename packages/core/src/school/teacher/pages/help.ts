// Who needs help with what, going by the last half term.
import { addDays } from '../../../base/date.ts';
import { msg, verbatim, type Message, type PlainId } from '../../../base/message.ts';
import type { SlipKind } from '../../../base/words/slips.ts';
import type { At } from '../../../shell/address.ts';
import { back, page } from '../../../shell/controller.ts';
import type { Block } from '../../../shell/blocks.ts';
import { openBook, percentOf } from '../../book/book.ts';
import { troublesOf, type Slip } from '../../book/slips.ts';
import type { ClassRoute } from './class-page.ts';
import { percentInWords } from './wording.ts';

const WEEKS = 6;
/** Fewer of one kind may be chance. */
const HABIT = 3;
const ENOUGH_PERCENT = 80;
const WORDS_NAMED = 6;

const section = (title: PlainId, head: PlainId[], rows: Message[][]): Block[] =>
  rows.length === 0
    ? []
    : [
        { kind: 'heading', text: msg(title) },
        { kind: 'table', head: head.map((id) => msg(id)), rows },
      ];

export const helpPage: ClassRoute<At<'class-help'>> = async ({ session, schoolClass }) => {
  const { journal } = session.player;
  const { id, pupils, work } = schoolClass;
  const today = session.today();
  // After a holiday, it goes by the weeks before.
  const since = addDays(work.findLast(({ date }) => date <= today)?.date ?? today, -7 * WEEKS);
  const book = await openBook(
    journal,
    { ...schoolClass, work: work.filter(({ date }) => date > since) },
    today,
  );
  const from = { content: session.host.content, journal, id };
  const troubles = await troublesOf(
    from,
    book.work,
    pupils.map((pupil) => pupil.id),
  );

  const habits = new Map<SlipKind, { name: string; slips: readonly Slip[] }[]>();
  for (const pupil of pupils) {
    for (const [kind, slips] of troubles.get(pupil.id)?.kinds ?? []) {
      if (slips.length >= HABIT)
        habits.set(kind, [...(habits.get(kind) ?? []), { name: pupil.label, slips }]);
    }
  }
  const byKind = [...habits]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([kind, some]) => {
      const worstFirst = some.sort((a, b) => b.slips.length - a.slips.length);
      const { word = '', typed = '' } = worstFirst[0]?.slips[0] ?? {};
      const names = worstFirst.map(({ name, slips }) => `${name} (${slips.length})`).join(', ');
      return [msg(`slips.kind.${kind}`), verbatim(names), msg('slips.example', { word, typed })];
    });
  const byPupil = book.rows
    .map(({ pupil, marks }) => ({
      ...{ pupil, percent: percentOf(marks) },
      missing: marks.filter((mark) => mark?.isMissing).length,
    }))
    .filter(({ percent = 100, missing }) => percent < ENOUGH_PERCENT || missing > 0)
    .sort((a, b) => (a.percent ?? -1) - (b.percent ?? -1))
    .map(({ pupil, percent, missing }) => {
      const words = troubles.get(pupil.id)?.words.slice(0, WORDS_NAMED) ?? [];
      return [pupil.label, percentInWords(percent), `${missing}`, words.join(', ')].map(verbatim);
    });

  const values = { weeks: WEEKS, habit: HABIT, percent: ENOUGH_PERCENT };
  return page({
    id: 'class-help',
    title: msg('choice.class-help'),
    blocks: [
      { kind: 'text', text: msg('help.intro', values), style: 'note' },
      ...(byKind.length + byPupil.length > 0
        ? []
        : [{ kind: 'text', text: msg('help.nobody') } as const]),
      ...section('help.together', ['slips.kind', 'grid.pupil', 'slips.such-as'], byKind),
      ...section(
        'help.alone',
        ['grid.pupil', 'grid.right', 'book.status.missing', 'lesson.missed'],
        byPupil,
      ),
    ],
    choices: [back()],
    isPrintable: true,
  });
};
