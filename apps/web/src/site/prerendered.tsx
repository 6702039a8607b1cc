// Runs at build time only. Pages are pre-rendered in English, and the flow then takes over.
import { content } from '@parlour/content';
import { gameIds, type Translate } from '@parlour/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Parlour } from './parlour.tsx';
import styles from './prerendered.module.css';

export const english = (): Promise<Translate> =>
  content.translator('en', ['web', 'site', ...gameIds()]);

/** The title itself is left to `Prerendered`: one of Next's would overwrite the flow's. */
export function describe(title: string, description: string): Metadata {
  return {
    description,
    openGraph: { title, description, type: 'website' },
    twitter: { card: 'summary_large_image' },
  };
}

interface Props {
  readonly t: Translate;
  readonly title: string;
  readonly game?: string;
  readonly children: ReactNode;
}

export function Prerendered({ t, title, game, children }: Props): ReactNode {
  return (
    <Parlour failed={t('site.failed')} reload={t('site.reload')}>
      <div className="backdrop" data-game={game} aria-busy="true">
        <title>{title}</title>
        <noscript>
          <p className={styles.needsScript}>{t('site.needsScript')}</p>
        </noscript>
        {children}
      </div>
    </Parlour>
  );
}
