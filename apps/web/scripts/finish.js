// Turns Next's export into the finished site: relocatable, installable and offline.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { licences } from '../../../scripts/licences.js';
import { copyPictures } from './content-files.js';
import { buildServiceWorker } from './offline.js';
import { precompress } from './precompress.js';

const files = (pattern) =>
  readdirSync('out', { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join('out', file));

// Hosts look for the missing page here.
renameSync('out/404/index.html', 'out/404.html');

// Nothing asks for the data of Next's router, or for the older format of each font.
for (const path of ['out/404', 'out/_next/data', ...files(/\.woff$/)]) {
  rmSync(path, { recursive: true });
}

// The <base> lets one build work in any folder. It must come before every link, and React moves
// Next's links ahead of all that _document can add. The fonts' names are known only now.
const preloads = files(/-latin-\d.*\.woff2$/).map(
  (font) => `<link rel="preload" as="font" crossorigin href="${relative('out', font)}"/>`,
);
for (const page of files(/index\.html$/)) {
  const base = `<base href="${dirname(page) === 'out' ? './' : '../'}"/>`;
  const html = readFileSync(page, 'utf8');
  writeFileSync(page, html.replace('<head>', `<head>${base}${preloads.join('')}`));
}

// The MP3 encoder's package leaves out the notice of the library that is inside it.
const lame = readFileSync('NOTICE-LAME.txt', 'utf8');
writeFileSync('out/licences.txt', `${licences('.')}\n\n${'-'.repeat(79)}\n\n${lame}`);

copyPictures('out');
await buildServiceWorker('out');
precompress('out');
