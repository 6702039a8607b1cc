import { numbered, type Choice, type Translate } from '@parlour/core';
import { digitOf, type Key } from '../../kit/key.ts';
import { flowed } from '../../kit/show.ts';
import { centred, clickable, span, type Line } from '../../kit/text/line.ts';
import { clip, padEnd, widthOf } from '../../kit/text/wrap.ts';
import { fill, tone, type Style } from '../../kit/theme.ts';
import { hasEmoji } from '../../platform/locale.ts';
import { labelText, valueTexts } from './controls.ts';

/** The first nine choices have a digit. In a longer list the last, which leads out, has 0. */
function shortcutOf(choice: Choice, choices: readonly Choice[]): string | undefined {
  const listed = numbered(choices);
  const number = listed.indexOf(choice) + 1;
  if (number > 0 && number <= 9) return String(number);
  return choice === listed.at(-1) ? '0' : undefined;
}

export function choiceByDigit(choices: readonly Choice[], key: Key): Choice | undefined {
  const digit = digitOf(key)?.toString();
  return digit ? choices.find((choice) => shortcutOf(choice, choices) === digit) : undefined;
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

const NARROWEST = 36;
/** Less of a detail than this is not worth showing. */
const SHORTEST_DETAIL = 30;
const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

interface List {
  /** For each choice, what its row had no room for. */
  readonly cut: readonly string[];
  /** The rows around the cursor, which is -1 while a field has the keys, and the digits too. */
  draw(cursor: number, rows: number, take: (index: number) => void): Line[];
}

/** Lays out choices in `columns` or, if the list may shrink, in as few as it needs. */
export function choiceLines(
  choices: readonly Choice[],
  t: Translate,
  columns: number,
  shrinks: boolean,
): List {
  const hasIcons = hasEmoji && choices.some(({ icon }) => icon);
  const indent = columns > 2 * NARROWEST ? '  ' : '';
  const labels = choices.map((choice) => (choice.isFolded ? indent : '') + labelText(choice, t));
  const values = choices.map((choice) => valueTexts(choice, t));
  // What a fold holds is told under the list, which it would make too wide.
  const asides = choices.map(
    ({ detail, control }, index) => values[index]?.[0] ?? (control ? '' : t(detail ?? [])),
  );
  const labelColumns = widest(labels.filter((_, index) => asides[index])) + 2;
  const needed = Math.max(
    NARROWEST,
    widest(labels),
    labelColumns + widest([...asides, ...values.flat()]),
  );
  const room = Math.min(columns - (hasIcons ? 9 : 6), shrinks ? needed : Infinity);

  const detailsFit = labelColumns + Math.min(widest(asides), SHORTEST_DETAIL) <= room;

  const texts = choices.map(({ value, detail, control }, index) => {
    const [whole = '', aside = ''] = [labels[index], asides[index]];
    // A value must show, so its label gives way. Details show if enough of each fits.
    const labelRoom = value
      ? Math.min(labelColumns, Math.max(room >> 1, room - widthOf(aside)))
      : room;
    const label = clip(whole, value ? labelRoom - 1 : labelRoom);
    const padded = padEnd(label, Math.min(labelColumns, labelRoom));
    const spare = room - widthOf(padded);
    const shown = value !== undefined || detailsFit ? clip(aside, spare) : '';
    const cut = [
      label === whole ? '' : whole,
      detail && (value ?? control ?? shown !== aside) ? t(detail) : '',
    ];
    return { label: padded, aside: padEnd(shown, spare), cut: cut.filter(Boolean).join(' · ') };
  });

  function draw(cursor: number, rows: number, take: (index: number) => void): Line[] {
    const top = Math.max(0, Math.min(cursor - (rows >> 1), choices.length - rows));
    return choices.slice(top, top + rows).map((choice, row) => {
      const { icon, value, role } = choice;
      const index = top + row;
      const style = (own: Style = {}): Style => (index === cursor ? fill.cursor : own);
      const digit = (cursor >= 0 ? shortcutOf(choice, choices) : undefined) ?? ' ';
      const picture = icon ?? (role === 'back' ? '👈' : '');
      const above = row === 0 && top > 0 ? '↑' : '';
      const below = row === rows - 1 && index < choices.length - 1 ? '↓' : '';
      const line = [
        span(`${index === cursor ? '›' : ' '} ${digit} `, style({ ...tone.gold, bold: true })),
        span(hasIcons ? padEnd(picture, 3) : '', style()),
        span(texts[index]?.label ?? '', style(role === 'danger' ? tone.bad : {})),
        span(texts[index]?.aside ?? '', style(value ? { ...tone.blue, bold: true } : tone.faint)),
        span((above + below).padStart(2), style(tone.gold)),
      ];
      return clickable(line, () => take(index));
    });
  }

  return { cut: texts.map(({ cut }) => cut), draw };
}

/** The same choices one after another, in as few rows as they need. */
export function choiceRow(
  choices: readonly Choice[],
  t: Translate,
  columns: number,
  { cursor, take }: { readonly cursor: number; readonly take: (index: number) => void },
): Line[] {
  const pieces = choices.map((choice, index) => {
    const isAt = index === cursor;
    const value = choice.value ? ` (${t(choice.value)})` : '';
    const line = [
      span(
        `${isAt ? '›' : ' '}${shortcutOf(choice, choices) ?? ''} `,
        isAt ? fill.cursor : tone.gold,
      ),
      span(`${t(choice.label)}${value} `, isAt ? fill.cursor : {}),
    ];
    return clickable(line, () => take(index));
  });
  return flowed(pieces, columns).map((line) => centred(line, columns));
}
