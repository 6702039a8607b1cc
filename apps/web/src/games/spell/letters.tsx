import type { Translate } from '@parlour/core';
import { isAlike, lettersOf, type Verdict } from '@parlour/core/spell';
import type { CSSProperties, ReactNode } from 'react';
import styles from './letters.module.css';

/** A longer phrase than this wraps, rather than shrink any further. */
const MAX_ACROSS = 16;

/** Letters of these scripts change their shape as they join, so the word has to be seen in one piece. */
const JOINED = /[\p{sc=Arabic}\p{sc=Bengali}\p{sc=Devanagari}]/u;
/** How much of a tile's width such a letter needs. */
const JOINED_WIDTH = 0.7;

const across = (count: number) => ({ '--across': Math.min(MAX_ACROSS, count) }) as CSSProperties;

/** The word to be looked at, a tile for each letter. */
export function Shown({ word, lang }: { readonly word: string; readonly lang: string }): ReactNode {
  const letters = lettersOf(word);
  const isJoined = JOINED.test(word);
  const width = isJoined ? Math.ceil(letters.length * JOINED_WIDTH) : letters.length;
  return (
    <div className={styles.word} style={across(width)} translate="no" lang={lang}>
      <span className="unseen">{word}</span>
      {letters
        .join('')
        .split(' ')
        .map((part, place) => (
          <span key={place} className={styles.part} aria-hidden="true">
            {(isJoined ? [part] : lettersOf(part)).map((letter, at) => (
              <b key={at} className={styles.tile} style={{ '--at': at } as CSSProperties}>
                {letter}
              </b>
            ))}
          </span>
        ))}
    </div>
  );
}

interface Props {
  readonly verdict: Verdict;
  readonly lang: string;
  readonly t: Translate;
}

/** The try above the word, letter over letter. The live region says the same in words. */
export function Compared({ verdict, lang, t }: Props): ReactNode {
  const { word, typed, marks } = verdict;
  if (!isAlike(marks)) {
    return (
      <>
        <s className={styles.tried} translate="no">
          {typed}
        </s>
        <Shown {...{ word, lang }} />
      </>
    );
  }
  return (
    <div
      className={`${styles.word} ${styles.compared}`}
      style={across(marks.length)}
      translate="no"
      role="img"
      aria-label={`${t('spell.you-wrote')}: ${typed}. ${t('spell.it-goes')}: ${word}.`}
    >
      {marks.map((mark, at) => (
        <span key={at} className={styles.column} data-mark={mark.kind} lang={lang}>
          <i>{mark.typed}</i>
          <b className={styles.tile} style={{ '--at': at } as CSSProperties}>
            {mark.wanted}
          </b>
        </span>
      ))}
    </div>
  );
}
