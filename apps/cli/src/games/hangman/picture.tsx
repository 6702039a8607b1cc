import type { ReactNode } from 'react';
import { drawing, type Ink } from '@parlour/content/art/hangman';
import { partsDrawn, type View } from '@parlour/core/hangman';
import { Lines, span, tone, type Style } from '../../kit/index.ts';

const INKS: Readonly<Record<Ink, Style>> = {
  wood: tone.wood,
  figure: { bold: true },
  cloth: tone.bad,
  stripe: tone.gold,
  grass: tone.good,
  confetti: tone.plum,
};

interface Props {
  readonly view: View;
  readonly gentle: boolean;
  readonly compact: boolean;
}

export function Picture({ view, gentle, compact }: Props): ReactNode {
  const size = compact ? 'small' : 'large';
  const rows =
    view.status === 'won'
      ? drawing('cheer', size, Infinity)
      : drawing(gentle ? 'balloon' : 'gallows', size, partsDrawn(view));
  return (
    <Lines lines={rows.map((strokes) => strokes.map(({ text, ink }) => span(text, INKS[ink])))} />
  );
}
