import { gameIds, msg, type Translate } from '@parlour/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { drawPicture } from '../../games/pictures.ts';
import styles from '../../site/prerendered.module.css';
import { describe, english, Prerendered } from '../../site/prerendered.tsx';

interface Route {
  readonly params: Promise<{ game: string }>;
}

const titleOf = (game: string, t: Translate): string =>
  t('web.title', { page: msg(`games.${game}.title`) });
const descriptionOf = (game: string, t: Translate): string =>
  t('site.gameDescription', { tagline: msg(`games.${game}.tagline`) });

export const dynamicParams = false;

export function generateStaticParams(): { game: string }[] {
  return gameIds().map((game) => ({ game }));
}

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  const [{ game }, t] = await Promise.all([params, english()]);
  return describe(titleOf(game, t), descriptionOf(game, t));
}

export default async function GamePage({ params }: Route): Promise<ReactNode> {
  const [{ game }, t] = await Promise.all([params, english()]);
  return (
    <Prerendered t={t} title={titleOf(game, t)} game={game}>
      <main className={`centred ${styles.poster}`}>
        <figure className="card picture" aria-hidden="true">
          {await drawPicture(game)}
        </figure>
        <h1>{t(`games.${game}.title`)}</h1>
        <p>{descriptionOf(game, t)}</p>
        <small>{t('site.loading')}</small>
      </main>
    </Prerendered>
  );
}
