import type { ReactNode } from 'react';
import { WordPicture } from '../../kit/word-picture.tsx';
import { useSay } from '../../platform/sound/use-say.ts';
import type { BlockProps } from '../../kit/feature.ts';
import styles from './stickers.module.css';

/** A few empty places show that there is more to find. Two hundred would be a chore. */
const EMPTY_PLACES = 2;

/** One page of the album. A sticker says its word when it is pressed. */
export function Stickers({ block, t }: BlockProps<'stickers'>): ReactNode {
  const say = useSay();
  return (
    <section>
      <h2 className={styles.title}>{t(block.title)}</h2>
      <ul className={styles.sheet}>
        {block.stickers.map(({ picture, word, lang }) => (
          <li key={picture}>
            <button
              className={styles.sticker}
              lang={lang}
              translate="no"
              onClick={() => say({ parts: [word], lang })}
            >
              <WordPicture picture={picture} className={styles.disc} />
              <bdi>{word}</bdi>
            </button>
          </li>
        ))}
        {Array.from({ length: Math.min(EMPTY_PLACES, block.missing) }, (_, at) => (
          <li key={at} className={styles.empty} aria-hidden="true" />
        ))}
      </ul>
    </section>
  );
}
