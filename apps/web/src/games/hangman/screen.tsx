import type { Event, Move, View } from '@parlour/core/hangman';
import type { ReactNode } from 'react';
import type { GameScreenProps } from '../../kit/game-screen.ts';
import { Answering } from './answering.tsx';
import { Guessing } from './guessing.tsx';
import { Scene } from './scene.tsx';
import styles from './screen.module.css';

export function Screen(props: GameScreenProps<View, Move, Event>): ReactNode {
  const { view } = props.frame;
  return (
    <div className={styles.screen}>
      <Scene view={view} gentle={props.options.gentle === true} t={props.t} lang={props.lang} />
      <div className={styles.desk}>
        {view.mode === 'reverse' ? <Answering {...props} /> : <Guessing {...props} />}
      </div>
    </div>
  );
}
