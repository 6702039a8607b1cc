import { gameIds } from '@parlour/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { drawPicture } from '../games/pictures.ts';
import { BoxLid } from '../home/box-lid.tsx';
import styles from '../home/home.module.css';
import { Shopfront } from '../home/shopfront.tsx';
import { describe, english, Prerendered } from '../site/prerendered.tsx';

export async function generateMetadata(): Promise<Metadata> {
  const t = await english();
  return describe(t('web.name'), t('site.description'));
}

export default async function HomePage(): Promise<ReactNode> {
  const t = await english();
  const boxes = gameIds().map(async (game) => (
    <a key={game} className={styles.box} data-game={game} href={`${game}/`}>
      <BoxLid
        picture={await drawPicture(game)}
        title={t(`games.${game}.title`)}
        tagline={t(`games.${game}.tagline`)}
      />
    </a>
  ));
  return (
    <Prerendered t={t} title={t('web.name')}>
      <div className={styles.home}>
        <Shopfront name={t('web.name')} />
        <main className={styles.main}>
          <div className={styles.greeting}>
            <h1>{t('site.tagline')}</h1>
            <p>{t('site.description')}</p>
          </div>
          <div className={`${styles.shelf} ${styles.waiting}`}>{await Promise.all(boxes)}</div>
        </main>
      </div>
    </Prerendered>
  );
}
