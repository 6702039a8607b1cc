import type { Translate } from '@parlour/core';
import type { Report } from '@parlour/core/school';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit/feature.ts';
import { WordPicture } from '../kit/word-picture.tsx';
import { Figures } from '../shell/blocks/figures.tsx';
import { BookMark } from './book-mark.tsx';
import styles from './reports.module.css';

interface Props {
  readonly report: Report;
  readonly isNamed: boolean;
  readonly t: Translate;
}

function Year({ report, isNamed, t }: Props): ReactNode {
  const { name, picture, heading, figures, slips, words, work } = report;
  const most = slips[0]?.count ?? 1;
  return (
    <article className={styles.report} data-long={work.length > 48}>
      <header>
        <WordPicture picture={picture} className={styles.picture} />
        {isNamed && <h2 translate="no">{name}</h2>}
        {isNamed ? <p>{t(heading)}</p> : <h2>{t(heading)}</h2>}
      </header>
      <Figures block={{ kind: 'figures', figures }} t={t} />
      {slips.length > 0 && (
        <section>
          <h3>{t('grid.slips')}</h3>
          <ul className={styles.slips}>
            {slips.map((slip) => (
              <li key={slip.name.id}>
                <b>{t(slip.name)}</b>
                <span className={styles.bar} style={{ width: `${(100 * slip.count) / most}%` }}>
                  {slip.count}
                </span>
                <small translate="no">{slip.examples.map((one) => t(one)).join(', ')}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
      {words.length > 0 && (
        <section>
          <h3>{t('lesson.missed')}</h3>
          <p className={styles.words} dir="auto" translate="no">
            {words.join(', ')}
          </p>
        </section>
      )}
      {work.length > 0 && (
        <section>
          <h3>{t('choice.all-work')}</h3>
          <ol className={styles.work}>
            {work.map(({ date, name: list, kind, mark }, at) => (
              <li key={at}>
                <small>{date}</small>{' '}
                <span className={styles.name}>
                  <b>{t(kind)}</b> <bdi>{list}</bdi>
                </span>{' '}
                <BookMark mark={mark} t={t} isNamed />
              </li>
            ))}
          </ol>
        </section>
      )}
    </article>
  );
}

export function Reports({ block, t }: BlockProps<'reports'>): ReactNode {
  return (
    <div className={styles.reports}>
      {block.reports.map((report, at) => (
        <Year key={at} report={report} isNamed={block.areNamed === true} t={t} />
      ))}
    </div>
  );
}
