import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Translate } from '@parlour/core';
import { dodgeTrail, type View } from '@parlour/core/hangman';
import { tone } from '../../kit/index.ts';

interface Props {
  readonly view: View;
  readonly rows: number;
  readonly t: Translate;
}

/** Evil's confession: how its stock of words shrank, and what it dropped on the way. */
export function Dodges({ view, rows, t }: Props): ReactNode {
  const trail = dodgeTrail(view);
  const counts = trail.map(({ guess, after }) => ` → ${guess} ${after}`).join('');
  const dodged = trail.filter(({ dropped }) => dropped).slice(0, rows - 1);
  return (
    <Box flexDirection="column" alignItems="center">
      <Text wrap="truncate" {...tone.plum} bold>
        {rows > 1 && `${t('hangman.evil.left')}: `}
        {trail[0]?.before}
        {counts}
      </Text>
      {dodged.map(({ guess, dropped = '' }) => (
        <Text key={guess} wrap="truncate">
          {t('hangman.evil.dodge', { guess, word: dropped })}
        </Text>
      ))}
    </Box>
  );
}
