import { siteUrl } from './address.ts';

const hasWorker = (): boolean =>
  process.env.NODE_ENV === 'production' && 'serviceWorker' in navigator;

/**
 * Starts to keep a copy of the site, and of each language, picture and pack of script that the page
 * loads. Where that is refused, the site still works online.
 */
export function keepOfflineCopy(): void {
  if (!hasWorker()) return;
  const { serviceWorker } = navigator;
  const keep = (loaded: string[]): void =>
    void serviceWorker.ready.then(({ active }) => active?.postMessage({ loaded }));
  // Somebody who has come back gets the rest.
  if (serviceWorker.controller) keep([`${siteUrl()}_next/static/chunks/later`]);
  serviceWorker.register(`${siteUrl()}sw.js`).catch(() => undefined);
  new PerformanceObserver((loaded) => keep(loaded.getEntries().map(({ name }) => name))).observe({
    type: 'resource',
    buffered: true,
  });
}

/** Loads the page again. A file may have gone because the site was updated, so a new version takes over. */
export async function reloadAfresh(): Promise<void> {
  const { waiting } = (hasWorker() && (await navigator.serviceWorker.getRegistration())) || {};
  if (!waiting) {
    location.reload();
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
