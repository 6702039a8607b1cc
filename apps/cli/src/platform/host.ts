import { resolve } from 'node:path';
import { content } from '@parlour/content';
import { runJob, type Clock, type Host } from '@parlour/core';
import { numberLocale, systemLocales } from './locale.ts';
import { fileStore } from './store.ts';

export const clock: Clock = {
  now: () => process.uptime() * 1000,
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
  date: () => new Date(),
};

async function dataFolder(): Promise<string> {
  const { PARLOUR_HOME } = process.env;
  if (PARLOUR_HOME) return resolve(PARLOUR_HOME);
  const { default: envPaths } = await import('env-paths');
  return envPaths('parlour', { suffix: '' }).data;
}

// Seeds and ids must differ, but guard no secret, and node:crypto takes long to load.
const entropy = (): string =>
  [Math.random(), Math.random()].map((n) => n.toString(36).slice(2, 12).padEnd(10, '0')).join('');

async function post(url: string, body: string): Promise<{ status: number; text: string }> {
  const patience = new AbortController();
  // Ten seconds, and time to send the body at 10 kB a second. A long answer may then take its time.
  const cancel = clock.after(10_000 + body.length / 10, () => patience.abort());
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
    signal: patience.signal,
  }).finally(cancel);
  return { status: response.status, text: await response.text() };
}

/** A host for typed lines, where nothing else is waiting while the coach thinks. */
export async function openHost(): Promise<Host> {
  return {
    medium: 'lines',
    content,
    store: fileStore(await dataFolder()),
    clock,
    think: (job, onProgress) => runJob(job, content, onProgress),
    locales: systemLocales(),
    systemLocale: numberLocale,
    siteUrl: process.env.PARLOUR_URL?.trim() === '' ? undefined : process.env.PARLOUR_URL,
    getJson: async (url) => (await fetch(url, { signal: AbortSignal.timeout(2000) })).json(),
    post,
    hostKey: process.env.PARLOUR_HOST_KEY?.trim() ? process.env.PARLOUR_HOST_KEY : undefined,
    clipPlayer: async () => (await import('./sound/clip-player.ts')).createClipPlayer(process.env),
    entropy,
    random: (length) => crypto.getRandomValues(new Uint8Array(length)),
  };
}
