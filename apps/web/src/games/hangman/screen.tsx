import type { Event, Move, View } from '@parlour/core/hangman';
import type { ReactNode } from 'react';
import type { GameScreenProps } from '../../kit/game-screen.ts';
import { Answering } from './answering.tsx';
import { Guessing } from './guessing.tsx';
import { PictureCard } from './picture-card.tsx';
import { Scene } from './scene.tsx';
import styles from './screen.module.css';

export function Screen(props: GameScreenProps<View, Move, Event>): ReactNode {
  const { frame, match, options, t, lang } = props;
  const { view } = frame;
  return (
    <div className={styles.screen}>
      <Scene
        gentle={options.gentle === true}
        isSmall={options['abc-keys'] === true}
        {...{ view, t, lang }}
      >
        <PictureCard
          {...{ view, t }}
          turnOver={match && (() => void match.play({ type: 'clue' }))}
        />
      </Scene>
      <div className={styles.desk}>
        {view.mode === 'reverse' ? <Answering {...props} /> : <Guessing {...props} />}
      </div>
    </div>
  );
}
