import { msg } from '@parlour/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import styles from '../../site/prerendered.module.css';
import { describe, english, Prerendered } from '../../site/prerendered.tsx';

const TITLE = msg('web.title', { page: msg('choice.rooms') });

export async function generateMetadata(): Promise<Metadata> {
  const t = await english();
  return describe(t(TITLE), t('room.intro'));
}

export default async function RoomsPage(): Promise<ReactNode> {
  const t = await english();
  return (
    <Prerendered t={t} title={t(TITLE)}>
      <main className={`centred ${styles.poster}`}>
        <h1>{t('choice.rooms')}</h1>
        <p>{t('room.intro')}</p>
        <small>{t('site.loading')}</small>
      </main>
    </Prerendered>
  );
}
