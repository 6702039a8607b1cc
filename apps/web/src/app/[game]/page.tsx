import { gameIds, msg } from '@parlour/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { drawPicture } from '../../games/pictures.ts';
import styles from '../../site/prerendered.module.css';
import { describe, english, Prerendered } from '../../site/prerendered.tsx';

interface Route {
  readonly params: Promise<{ game: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { game: string }[] {
  return gameIds().map((game) => ({ game }));
}

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  const [{ game }, t] = await Promise.all([params, english()]);
  return describe(
    t('web.title', { page: msg(`games.${game}.title`) }),
    t('site.gameDescription', { tagline: msg(`games.${game}.tagline`) }),
  );
}

export default async function GamePage({ params }: Route): Promise<ReactNode> {
  const [{ game }, t] = await Promise.all([params, english()]);
  return (
    <Prerendered t={t} game={game}>
      <main className={`centred ${styles.poster}`}>
        <figure className="card picture" aria-hidden="true">
          {await drawPicture(game)}
        </figure>
        <h1>{t(`games.${game}.title`)}</h1>
        <p>{t('site.gameDescription', { tagline: msg(`games.${game}.tagline`) })}</p>
        <small>{t('site.loading')}</small>
      </main>
    </Prerendered>
  );
}
