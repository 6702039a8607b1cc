import type { Choice } from '@parlour/core';
import type { ReactNode } from 'react';
import type { SheetProps } from '../kit/feature.ts';
import { WordPicture } from '../kit/word-picture.tsx';
import { ChoiceButton } from '../shell/menus/choice-button.tsx';
import styles from './desk.module.css';

interface Props {
  readonly page: SheetProps;
  readonly some: readonly Choice[];
  readonly look: 'lead' | 'asking' | 'work' | 'quiet' | 'pupils';
}

/** Some of a page's choices, side by side. */
export function Buttons({ page: { screen, flow, t }, some, look }: Props): ReactNode {
  const emblemOf = ({ icon = '' }: Choice): ReactNode =>
    look === 'pupils' && <WordPicture picture={icon} />;
  return (
    some.length > 0 && (
      <div className={styles.buttons} data-look={look}>
        {some.map((choice) => (
          <ChoiceButton
            key={choice.id}
            choices={screen.choices}
            emblem={emblemOf(choice)}
            {...{ choice, flow, t }}
          />
        ))}
      </div>
    )
  );
}
