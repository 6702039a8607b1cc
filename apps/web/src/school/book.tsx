import type { Flow } from '@parlour/core';
import type { ReactNode } from 'react';
import type { BlockProps } from '../kit/feature.ts';
import { Scroller } from '../kit/scroller.tsx';
import { WordPicture } from '../kit/word-picture.tsx';
import { BookMark } from './book-mark.tsx';
import styles from './book.module.css';
import { MoreAcross } from './more-across.tsx';

/** A row for each pupil, and a column for each week. The names stay in view as it scrolls. */
export function Book({ block, t, flow }: BlockProps<'book'> & { flow: Flow }): ReactNode {
  const { weeks, rows } = block;
  return (
    <>
      <Scroller className={styles.box} role="group" aria-label={t('book.title')}>
        <MoreAcross />
        <table className={styles.book}>
          <thead>
            <tr>
              <th scope="col">{t('grid.pupil')}</th>
              {weeks.map((week, at) => (
                <th key={at} scope="col">
                  {week}
                </th>
              ))}
              <th scope="col">{t('book.year')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ choice, name, picture, group, percent, weeks: cells }) => (
              <tr key={choice}>
                <th scope="row">
                  <button
                    data-choice={choice}
                    translate="no"
                    onClick={() => void flow.choose(choice)}
                  >
                    <WordPicture picture={picture} className={styles.picture} />
                    <span>
                      <bdi>{name}</bdi> {group && <small>{group}</small>}
                    </span>
                  </button>
                </th>
                {cells.map((marks, week) => (
                  <td key={week}>
                    {marks.map((mark, at) => (
                      <BookMark key={at} mark={mark} t={t} />
                    ))}
                  </td>
                ))}
                <td className={styles.year}>{percent === undefined ? '–' : `${percent}%`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {weeks.length > 0 && <p className={styles.key}>{t('book.key')}</p>}
    </>
  );
}
