import { siteUrl } from './address.ts';

/** Starts to keep a copy of the whole site. Where that is refused, the site still works online. */
export function keepOfflineCopy(): void {
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register(`${siteUrl()}sw.js`).catch(() => undefined);
}
