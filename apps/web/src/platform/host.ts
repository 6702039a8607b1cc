import { content } from '@parlour/content';
import type { Host } from '@parlour/core';
import { siteUrl } from './address.ts';
import { clock } from './clock.ts';
import { openStore } from './store.ts';

export function browserHost(): Host {
  return {
    medium: 'web',
    content,
    store: openStore(),
    clock,
    think: async (job, onProgress) => (await import('./think.ts')).think(job, onProgress),
    locales: navigator.languages,
    // Unlike the languages that are wished for in pages, this one follows the system.
    systemLocale: () => Intl.NumberFormat().resolvedOptions().locale,
    siteUrl: siteUrl(),
    getJson: async (url): Promise<unknown> =>
      (await fetch(url, { signal: AbortSignal.timeout(2000) })).json(),
    post: async (url, body) => (await import('./post.ts')).post(url, body),
    random: (length) => crypto.getRandomValues(new Uint8Array(length)),
    clipPlayer: async () => (await import('./sound/clip-player.ts')).createClipPlayer(),
    entropy: () => crypto.getRandomValues(new Uint32Array(4)).join('-'),
  };
}
