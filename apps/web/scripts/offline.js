import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { getManifest } from '@serwist/build';
import { build } from 'esbuild';
import { packOf } from './packs.js';

/** What every visitor needs, whatever their language. */
async function filesForEveryone(site) {
  const { manifestEntries } = await getManifest({
    globDirectory: site,
    globPatterns: [
      '**/*.{html,js,css,webmanifest}',
      'icon.svg',
      '**/*-latin-[0-9]*.woff2',
      '_next/static/content/*/*.json',
    ],
    globIgnores: ['**/chunks/polyfills-*', '404.html'],
    dontCacheBustURLsMatching: /^_next\/static\//,
  });
  // A page is kept under its folder's address, since some hosts redirect index.html.
  return manifestEntries
    .filter(({ url }) => !packOf(url))
    .map(({ url, revision }) => ({
      url: encodeURI(`./${url.replace(/index\.html$/, '')}`),
      revision,
    }));
}

/** What is kept once it is used: see kept-on-use.js. */
function filesOnUse(site) {
  const list = (path) =>
    readdirSync(join(site, path), { recursive: true }).map((name) => name.replaceAll(sep, '/'));
  const [version] = readdirSync(join(site, '_next/static/content'));
  const folder = `_next/static/content/${version}/`;
  const names = {};
  for (const [, lang, name] of list(folder).flatMap((file) => [
    ...file.matchAll(/^(.+?)\/(.+\.json)$/g),
  ])) {
    (names[lang] ??= []).push(name);
  }
  // Most languages have the same files, so each list is written once, after the tags that share it.
  const tagsOf = {};
  for (const [lang, own] of Object.entries(names)) (tagsOf[own.sort().join()] ??= []).push(lang);
  const lists = Object.entries(tagsOf).map(([files, tags]) => [tags, files.split(',')]);
  const fonts = list('_next/static/media').map((font) => `_next/static/media/${font}`);
  const packs = list('_next/static')
    .map((file) => `_next/static/${file}`)
    .filter((file) => !file.startsWith(folder) && packOf(file));
  return { folder, lists, fonts, packs };
}

export async function buildServiceWorker(site) {
  await build({
    entryPoints: ['scripts/service-worker.js'],
    outfile: join(site, 'sw.js'),
    bundle: true,
    minify: true,
    define: {
      PRECACHE: JSON.stringify(await filesForEveryone(site)),
      ON_USE: JSON.stringify(filesOnUse(site)),
      'process.env.NODE_ENV': '"production"',
    },
  });
}
