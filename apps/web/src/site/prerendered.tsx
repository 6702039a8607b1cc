// Runs at build time only. Pages are pre-rendered in English, and the flow then takes over.
import { content } from '@parlour/content';
import { gameIds, type Translate } from '@parlour/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { FailureTexts } from './load-failure.tsx';
import { Parlour } from './parlour.tsx';
import styles from './prerendered.module.css';

export const english = (): Promise<Translate> =>
  content.translator('en', ['web', 'site', 'room', ...gameIds()]);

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

async function failureTexts(): Promise<FailureTexts> {
  const texts = content.languages.map(async ({ tag }) => {
    const t = await content.translator(tag, ['site']);
    return [tag, { failed: t('site.failed'), reload: t('site.reload') }] as const;
  });
  return Object.fromEntries(await Promise.all(texts));
}

export async function Prerendered({ t, title, game, children }: Props): Promise<ReactNode> {
  return (
    <Parlour failure={await failureTexts()}>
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
