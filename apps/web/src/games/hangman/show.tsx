import { clueOf, type Parts, type Tile } from '@parlour/core/hangman';
import type { CSSProperties, ReactNode } from 'react';
import { Crowd } from '../../kit/stage/crowd.tsx';
import type { RevealProps, Show, ShowProps } from '../../kit/stage/show.ts';
import { Winners } from '../../kit/stage/winners.tsx';
import { WordPicture } from '../../kit/word-picture.tsx';
import { Meadow } from './drawing.tsx';
import { Flyer } from './flyer.tsx';
import styles from './show.module.css';

interface WordProps {
  readonly words: readonly (readonly Tile[])[];
  /** How many tiles are turned over. */
  readonly turned?: number;
  readonly lang?: string;
}

function Word({ words, turned = Infinity, lang }: WordProps): ReactNode {
  const all = words.flat();
  const longest = Math.max(...words.map((word) => word.length));
  const lengths = { '--all': all.length + words.length, '--longest': longest } as CSSProperties;
  return (
    <p className={styles.word} style={lengths} lang={lang} dir="auto" translate="no" data-word="">
      {words.map((word, at) => (
        <span key={at}>
          {word.map((tile) => {
            const text = all.indexOf(tile) < turned ? tile.text : '';
            return (
              <b key={tile.position} data-turned={text !== ''}>
                {text}
              </b>
            );
          })}
        </span>
      ))}
    </p>
  );
}

function Headline({ scene: { topic, words }, t }: ShowProps<Parts>): ReactNode {
  return (
    <div className={styles.headline}>
      <h2>{t(topic)}</h2>
      {words.length > 0 && <Word words={words} />}
    </div>
  );
}

/** In a larger crowd they would leave the players too small to see. */
const MOST_GALLOWS = 12;

function Field({ cast, options, t }: ShowProps<Parts>): ReactNode {
  const hasGallows =
    !options.gentle && cast.length <= MOST_GALLOWS && cast.some(({ figure }) => figure?.lives);
  return (
    <Crowd shape={hasGallows ? 1.15 : 1}>
      {cast.map((actor) => (
        <Flyer key={actor.seat} {...{ actor, hasGallows, t }} />
      ))}
    </Crowd>
  );
}

function Reveal({ reveal, beat, scene, cast, t }: RevealProps<Parts>): ReactNode {
  const { words, lang, picture } = reveal;
  const isWhole = beat >= words.flat().length;
  return (
    <div className={styles.reveal} data-whole={isWhole}>
      <h2>{t(scene.topic)}</h2>
      {picture && <WordPicture className={styles.picture} picture={picture} />}
      <Word {...{ words, lang }} turned={beat} />
      <p className={styles.clue}>{t(clueOf(reveal))}</p>
      <Winners isShown={isWhole} {...{ cast, t }} />
    </div>
  );
}

function Scenery(): ReactNode {
  return (
    <svg viewBox="-130 32 500 224" preserveAspectRatio="xMidYMid slice">
      <Meadow />
      <path d="M-900 190h2000v200H-900z" fill="#86c373" />
    </svg>
  );
}

export const show: Show<Parts> = { Scenery, Headline, Field, Reveal };
