// Runs at build time only. Pages are pre-rendered in English, and the flow then takes over.
import { content } from '@parlour/content';
import { gameIds, type Translate } from '@parlour/core';
import { renderToStaticMarkup } from 'react-dom/server';
import { drawPicture } from '../looks.ts';
import type { FailureTexts } from './load-failure.tsx';
import type { About } from './prerendered.tsx';

export const english = (): Promise<Translate> =>
  content.translator('en', ['web', 'site', 'room', ...gameIds()]);

async function failureTexts(): Promise<FailureTexts> {
  const texts = content.languages.map(async ({ tag }) => {
    const t = await content.translator(tag, ['site', 'shell']);
    const buttons = { reload: t('site.reload'), back: t('choice.back') };
    return [tag, { failed: t('site.failed'), advice: t('site.go-online'), ...buttons }] as const;
  });
  return Object.fromEntries(await Promise.all(texts));
}

export async function about(t: Translate, title: string, description: string): Promise<About> {
  return { title, description, needsScript: t('site.needsScript'), failure: await failureTexts() };
}

/** As markup, a picture shows at once and adds nothing to the page's script. */
export const pictureMarkup = async (game: string): Promise<string> =>
  renderToStaticMarkup(await drawPicture(game));
