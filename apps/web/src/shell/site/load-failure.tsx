import { matchLanguage } from '@parlour/core';
import type { ReactNode } from 'react';
import { reloadAfresh } from '../../platform/offline.ts';

/** By language tag. */
export type FailureTexts = Readonly<
  Record<string, Record<'failed' | 'advice' | 'reload' | 'back', string>>
>;

/** The language on screen or, while that is the pre-rendered English, the one that was asked for. */
function languageOf(texts: FailureTexts): string {
  const wishes = document.querySelector('.backdrop[aria-busy]')
    ? [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages]
    : [document.documentElement.lang];
  return wishes.map((wish) => matchLanguage(wish, Object.keys(texts))).find(Boolean) ?? 'en';
}

/** Says that a file did not load, and offers to try again, or to go `back` to what did. */
export function drawLoadFailure(texts: FailureTexts, back?: () => void): ReactNode {
  const lang = languageOf(texts);
  document.documentElement.lang = lang;
  document.title = texts[lang]?.failed ?? '';
  return (
    <main className="backdrop centred">
      <div role="alert">
        <h1>{texts[lang]?.failed}</h1>
      </div>
      <p>{texts[lang]?.advice}</p>
      <button className="button primary" autoFocus onClick={() => void reloadAfresh()}>
        {texts[lang]?.reload}
      </button>
      {back && (
        <button className="button" onClick={back}>
          {texts[lang]?.back}
        </button>
      )}
    </main>
  );
}
