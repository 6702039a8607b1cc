import type { Choice, PlayScreen, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import { WordPicture } from '../../kit/word-picture.tsx';
import { useSay } from '../../platform/sound/use-say.ts';
import { commandIcons } from './icons.ts';
import styles from './onward.module.css';

interface Props {
  readonly stickers: NonNullable<PlayScreen['stickers']>;
  readonly onward: readonly Choice[];
  readonly choose: (id: string) => void;
  readonly t: Translate;
}

/** Under a finished game: the stickers that it has won, turned over one by one, and where to go next. */
export function Onward({ stickers, onward, choose, t }: Props): ReactNode {
  const say = useSay();
  return (
    <div className={styles.onward}>
      {stickers.length > 0 && (
        <div className={styles.prize} data-prize>
          <strong>{t('places.stickers', { count: stickers.length })}</strong>
          <div>
            {stickers.map(({ picture, word, lang }, at) => (
              <button
                key={picture}
                aria-label={word}
                lang={lang}
                style={{ animationDelay: `${300 + Math.min(at, 8) * 150}ms` }}
                onClick={() => say({ parts: [word], lang })}
              >
                <WordPicture picture={picture} />
              </button>
            ))}
          </div>
        </div>
      )}
      {onward.map(({ id, label }) => (
        <button key={id} className="button" data-choice={id} onClick={() => choose(id)}>
          <Icon path={commandIcons[id]} />
          {t(label)}
        </button>
      ))}
    </div>
  );
}
