// The whole book, for a spreadsheet: a row for each pupil, and a column for each assignment.
import type { Translate } from '../../base/message.ts';
import { cell, csvOf } from '../csv.ts';
import { kindOf } from '../titles.ts';
import { percentOf, type Book, type Mark } from './book.ts';
import { wordsOf } from './grid.ts';

/** Only finished work is a number, so that an average is of finished work. */
function markCell(mark: Mark | undefined, t: Translate): string | number {
  if (!mark) return '';
  if (mark.status === 'done') return mark.right;
  if (mark.status === 'started')
    return cell(t('book.started-with', { right: mark.right, tried: mark.tried }));
  return cell(t(mark.isMissing ? 'book.status.missing' : 'book.status.not-started'));
}

export function bookCsv({ work, rows }: Book, t: Translate, systemLocale?: string): string {
  const head = [
    ...[t('grid.pupil'), t('choice.pupil-group'), t('book.percent')],
    ...[t('book.status.done'), t('book.status.missing')],
    ...work.map((one) => {
      const outOf = t('book.out-of', { total: wordsOf(one).length });
      const number = one.number && t('assignment.number', { number: one.number });
      return [one.list.name, t(kindOf(one)), one.group, one.date, number, outOf]
        .filter(Boolean)
        .join(' · ');
    }),
  ];
  const lines = rows.map(({ pupil, marks }) => [
    cell(pupil.label),
    cell(pupil.group ?? ''),
    percentOf(marks) ?? '',
    marks.filter((mark) => mark?.status === 'done').length,
    marks.filter((mark) => mark?.isMissing).length,
    ...marks.map((mark) => markCell(mark, t)),
  ]);
  return csvOf([head.map(cell), ...lines], systemLocale);
}
