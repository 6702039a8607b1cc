import type { Choice, Translate } from '@parlour/core';
import type { Key } from '../kit/key.ts';
import { emoji, fill, tone } from '../kit/theme.ts';
import { span, type Line } from '../text/line.ts';
import { clip, padEnd, widthOf } from '../text/wrap.ts';

/** The first nine choices have a digit. In a longer list the last, which leads out, has 0. */
function digitOf(index: number, count: number): string | undefined {
  if (index < 9) return String(index + 1);
  return index === count - 1 ? '0' : undefined;
}

export function choiceByDigit(choices: readonly Choice[], { name, text }: Key): Choice | undefined {
  return choices.find(
    (_, index) => name === 'character' && digitOf(index, choices.length) === text,
  );
}

export function firstCursor(choices: readonly Choice[]): number {
  const primary = choices.findIndex(({ role }) => role === 'primary');
  return primary >= 0
    ? primary
    : Math.max(
        0,
        choices.findIndex(({ role }) => role === 'current'),
      );
}

interface List {
  readonly choices: readonly Choice[];
  /** -1 while a field has the keys, and digits with them. */
  readonly cursor: number;
  readonly columns: number;
  readonly rows: number;
}

/** The choices that fit around the cursor, and the detail that was cut from the cursor's row. */
export function choiceLines(list: List, t: Translate): { lines: Line[]; detail: string } {
  const { choices, cursor, columns, rows } = list;
  const top = Math.max(0, Math.min(cursor - (rows >> 1), choices.length - rows));
  const hasIcons = emoji('y', '') !== '' && choices.some(({ icon }) => icon);
  const labels = choices.map(({ label, role }) => t(label) + (role === 'current' ? ' ✓' : ''));
  const asides = choices.map(({ value, detail }) =>
    (value ?? detail) ? t(value ?? detail ?? '') : '',
  );
  const room = columns - (hasIcons ? 9 : 6);
  const labelColumns = Math.max(0, ...labels.filter((_, index) => asides[index]).map(widthOf)) + 2;
  let cut = '';

  const lines = choices.slice(top, top + rows).map(({ icon, value, detail, role }, row): Line => {
    const index = top + row;
    const isCursor = index === cursor;
    const aside = asides[index] ?? '';
    // A value must show, so its label gives way. A detail shows only if all of it fits.
    const labelRoom = value
      ? Math.min(labelColumns, Math.max(room >> 1, room - widthOf(aside)))
      : room;
    const label = padEnd(
      clip(labels[index] ?? '', labelRoom - (value ? 1 : 0)),
      Math.min(labelColumns, labelRoom),
    );
    const spare = room - widthOf(label);
    const shown = value ? clip(aside, spare) : widthOf(aside) <= spare ? aside : '';
    if (isCursor && label.includes('…')) cut = labels[index] ?? '';
    if (isCursor && detail && (value ?? !shown)) cut = t(detail);

    const hasMoreAbove = row === 0 && top > 0;
    const hasMoreBelow = row === rows - 1 && index < choices.length - 1;
    const digit = (cursor >= 0 ? digitOf(index, choices.length) : undefined) ?? ' ';
    const style = (own = {}) => (isCursor ? fill.cursor : own);
    return [
      span(`${isCursor ? '›' : ' '} ${digit} `, style({ ...tone.gold, bold: true })),
      span(hasIcons ? padEnd(icon ?? '', 3) : '', style()),
      span(label, style(role === 'danger' ? tone.bad : {})),
      span(padEnd(shown, spare), {
        ...style(value ? tone.blue : tone.faint),
        bold: Boolean(value),
      }),
      span(hasMoreAbove ? ' ↑' : hasMoreBelow ? ' ↓' : '  ', style(tone.gold)),
    ];
  });
  return { lines, detail: cut };
}
