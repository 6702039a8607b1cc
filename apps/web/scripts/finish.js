// Turns Next's export into the finished site: relocatable, locked down, installable and offline.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getManifest } from '@serwist/build';
import { build } from 'esbuild';
import { licences } from './licences.js';
import { finishMissingPage, finishPage } from './pages.js';

const files = () => readdirSync('out', { recursive: true }).map((file) => join('out', file));
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

// The flow does the routing, so Next's route data is never asked for. Nor are the old font formats.
const unused = /(index|__next.*)\.txt$|\.woff$|^out.(404|_not-found)$/;
for (const file of files().filter((name) => unused.test(name))) {
  rmSync(file, { recursive: true, force: true });
}

// A page's addresses start from its <base>, but a style sheet's or a worker's start from itself.
for (const file of files().filter((name) => name.endsWith('.css'))) {
  rewrite(file, (css) => css.replace(/url\((\.\/)?_next\/static\//g, 'url(../'));
}
for (const file of files().filter((name) => name.endsWith('.js'))) {
  rewrite(file, (js) =>
    js.includes('importScripts(') ? js.replace('"./_next/"', '"../../"') : js,
  );
}

// Chrome compiles a script with this hint on another thread, which halves the longest task of a load.
for (const file of files().filter((name) => name.endsWith('.js'))) {
  rewrite(file, (js) => (js.length > 10_000 ? `//# allFunctionsCalledOnLoad\n${js}` : js));
}

const fonts = files().filter((file) => /(nunito|vollkorn)-latin-(?!ext)/.test(file));
for (const file of files().filter((name) => basename(name) === 'index.html')) {
  const root = file === join('out', 'index.html') ? './' : '../';
  rewrite(file, (html) =>
    finishPage(
      html,
      root,
      fonts.map((font) => basename(font)),
    ),
  );
}
rewrite('out/404.html', (html) =>
  finishMissingPage(html, (href) => readFileSync(join('out', href), 'utf8')),
);

writeFileSync('out/licences.txt', licences());

const { manifestEntries } = await getManifest({
  globDirectory: 'out',
  globPatterns: ['**/*.{html,js,css,woff2,svg,webmanifest}', 'icon-*.png'],
  globIgnores: [
    '**/*-{vietnamese,cyrillic-ext}-*',
    '**/chunks/{polyfills,framework}-*',
    '404.html',
  ],
  dontCacheBustURLsMatching: /^_next\/static\//,
  // A page is kept under its folder's address, since some hosts redirect index.html.
  manifestTransforms: [
    (entries) => ({
      manifest: entries.map((entry) => ({
        ...entry,
        url: encodeURI(`./${entry.url.replace(/index\.html$/, '')}`),
      })),
    }),
  ],
});
await build({
  entryPoints: ['scripts/service-worker.js'],
  outfile: 'out/sw.js',
  bundle: true,
  minify: true,
  define: { PRECACHE: JSON.stringify(manifestEntries), 'process.env.NODE_ENV': '"production"' },
});
