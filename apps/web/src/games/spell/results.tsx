import type { Translate } from '@parlour/core';
import { starsOf, tallyOf, type View } from '@parlour/core/spell';
import type { ReactNode } from 'react';
import { Scroller } from '../../kit/scroller.tsx';
import { Bumble } from './bumble.tsx';
import { Cell, Comb } from './comb.tsx';
import { Jar } from './jar.tsx';
import { Compared } from './letters.tsx';
import styles from './results.module.css';
import shared from './screen.module.css';

/** The end of a game, with every word; or a moment of its replay, with the latest try. */
export function Results({ view, t }: { readonly view: View; readonly t: Translate }): ReactNode {
  const { cue, last, lang, results, standings, status, total } = view;
  const [stars, tally] = [starsOf(view), t(tallyOf(view))];
  return (
    <div className={`${shared.screen} ${styles.results}`} data-over={!cue}>
      <Comb view={view} t={t} />
      <div className={styles.tally}>
        <div>
          <Bumble
            mood={stars > 0 || status === 'won' ? 'glad' : 'calm'}
            cheers={status === 'won'}
          />
          <Jar {...{ stars, total }} />
          {tally && <strong>{tally}</strong>}
        </div>
      </div>
      {cue && last && (
        <div className={`card ${shared.slate}`}>
          <Compared key={view.turn} verdict={last} {...{ lang, t }} />
        </div>
      )}
      {!cue && results.length > 0 && (
        <Scroller className={styles.words}>
          <ul>
            {results.map(({ word, typed, right }, index) => (
              <li key={index}>
                <Cell standing={standings[index] ?? 'waiting'} />
                <span translate="no">
                  <b lang={lang}>{word}</b>{' '}
                  {!right && typed && (
                    <s>
                      <span className="unseen">{t('spell.you-wrote')} </span>
                      {typed}
                    </s>
                  )}
                </span>
              </li>
            ))}
          </ul>
        </Scroller>
      )}
    </div>
  );
}
