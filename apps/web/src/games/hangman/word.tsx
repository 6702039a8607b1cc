import { directionOf, type Translate } from '@parlour/core';
import { spokenPattern, tiles, type Tile, type View } from '@parlour/core/hangman';
import type { CSSProperties, ReactNode } from 'react';
import styles from './word.module.css';

interface Props {
  readonly view: View;
  readonly t: Translate;
  readonly isSmall?: boolean;
  /** Draws a blank as a control. The word is then no longer one picture to a screen reader. */
  readonly blank?: (tile: Tile) => ReactNode;
}

export function Word({ view, t, isSmall, blank }: Props): ReactNode {
  const words = tiles(view, isSmall);
  const longest = Math.max(1, ...words.map((word) => word.length));
  const label = view.answer ?? t('verbatim', { text: spokenPattern(view) });
  return (
    <div
      className={styles.answer}
      role={blank ? 'group' : 'img'}
      aria-label={label}
      dir={directionOf(view.alphabet.letters)}
      data-pattern={view.pattern.join('')}
      data-status={view.status}
      style={{ '--longest': longest, '--count': view.pattern.length } as CSSProperties}
    >
      {words.map((word, index) => (
        <span key={index} className={styles.word}>
          {word.map((tile) =>
            blank && tile.kind === 'blank' ? (
              blank(tile)
            ) : (
              <span
                key={tile.position}
                className={styles.tile}
                data-kind={tile.kind}
                style={{ '--turn': tile.position } as CSSProperties}
              >
                {tile.text}
              </span>
            ),
          )}
        </span>
      ))}
    </div>
  );
}
