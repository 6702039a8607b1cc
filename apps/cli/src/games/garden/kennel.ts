import { dog } from '@parlour/content/art/garden';
import type { Translate } from '@parlour/core';
import { dogMoodOf, tallyOf, type GardenFrame } from '@parlour/core/garden';
import { emoji, paragraph, span, tone, type Line } from '../../kit/index.ts';

/** Under this many columns there is room for signs, but not for words. */
const WORDS = 9;

/** Beside the lawn: Biscuit where he fits, the count of his work, and a note. */
export function drawKennel(
  frame: GardenFrame,
  note: string,
  t: Translate,
  { columns, compact }: { columns: number; compact: boolean },
): Line[] {
  const { lives, flags } = frame.view;
  const [tally, found] = tallyOf(frame.view);
  const poo = emoji('💩', '@@');
  if (columns < WORDS) {
    const counts = [`${poo}${found}`, `♥ ${lives}`];
    if (flags.length > 0) counts.push(`${emoji('🚩', '|>')}${flags.length}`);
    return counts.map((count) => [span(count)]);
  }
  const count = paragraph(t(tally), columns, { bold: true });
  const hearts = span(compact ? '♥'.repeat(lives) : '♥ '.repeat(lives), tone.bad);
  if (compact) return [...count, [hearts], [], ...paragraph(note, columns)];
  return [
    ...dog(dogMoodOf(frame)).map((line) => [span(line, tone.wood)]),
    [],
    ...count,
    [span(`${poo} `.repeat(found)), hearts],
    ...paragraph(note, columns),
  ];
}
