import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformSync } from 'esbuild';
import { replace } from './replace.js';

const CHARSET = '<meta charSet="utf-8"/>';

/** Scripts come from the site itself or are named by their hash, and nothing leaves the origin. */
function withPolicy(html) {
  const hashes = Array.from(
    html.matchAll(/<script>(.*?)<\/script>/gs),
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'none'",
  ].join('; ');
  return addToHead(html, `<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}

const addToHead = (html, tags) => replace(html, CHARSET, CHARSET + tags);

/** Link previews need a whole address, which is known only if the site's own is. */
function previewAddress() {
  const site = process.env.PARLOUR_URL;
  return site ? new URL('social.png', site.replace(/\/?$/, '/')).href : 'social.png';
}

const DATA = new URL('../../../packages/content/data/', import.meta.url);

/** What a page says when its scripts cannot run. A language that lacks a message gets English. */
function startMessages() {
  const fileOf = (tag) => new URL(`${tag}/messages/site.json`, DATA);
  const read = (tag) => JSON.parse(readFileSync(fileOf(tag), 'utf8'));
  const tags = readdirSync(DATA).filter((tag) => existsSync(fileOf(tag)));
  const messagesIn = (tag) => {
    const all = { ...read('en'), ...read(tag) };
    const ids = ['tooOld', 'needsBrowser', 'failed', 'reload'];
    return Object.fromEntries(ids.map((id) => [id, all[`site.${id}`]]));
  };
  return Object.fromEntries(tags.map((tag) => [tag, messagesIn(tag)]));
}

/** Scripts download at once, but it is left to start-page.js to run them. */
function withStartScript(html) {
  const sources = [];
  const preloading = replace(html, /<script src="([^"]+)"[^>]* async=""><\/script>/g, (_, src) => {
    sources.push(src);
    const isPreloaded = new RegExp(`<link rel="preload" as="script"[^>]*${basename(src)}`);
    return isPreloaded.test(html)
      ? ''
      : `<link rel="preload" as="script" fetchpriority="low" href="${src}"/>`;
  });
  const source = readFileSync(new URL('start-page.js', import.meta.url), 'utf8');
  const { code } = transformSync(
    `${source}startPage(${JSON.stringify(sources)}, ${JSON.stringify(startMessages())})`,
    { target: 'es5', format: 'iife', minify: true, charset: 'utf8' },
  );
  return replace(preloading, '</body>', `<script>${code}</script></body>`);
}

/** `root` leads from the page to the top of the site. All other addresses start from there. */
export function finishPage(html, root, fonts) {
  const tags = [
    `<base href="${root}"/>`,
    ...fonts.map(
      (font) => `<link rel="preload" as="font" crossorigin href="_next/static/media/${font}"/>`,
    ),
    '<link rel="manifest" href="manifest.webmanifest"/>',
    '<link rel="icon" type="image/svg+xml" href="icon.svg"/>',
    '<link rel="apple-touch-icon" href="icon-192.png"/>',
    `<meta property="og:image" content="${previewAddress()}"/>`,
  ];
  return withPolicy(addToHead(withStartScript(html), tags.join('')));
}

/** Runs in the 404 page, which may be shown at any depth: home is the nearest folder with our manifest. */
async function findHome(page) {
  const folders = page.location.pathname.split('/').filter(Boolean);
  for (let depth = folders.length; depth > 0; depth--) {
    const home = `/${folders.slice(0, depth).join('/')}/`;
    const { ok } = await fetch(`${home}manifest.webmanifest`, { method: 'HEAD' });
    if (ok) return page.querySelector('a').setAttribute('href', home);
  }
}

/** A missing page cannot know where the site's files are, so it carries all that it needs. */
export function finishMissingPage(html, read) {
  const alone = [
    [/<script.*?<\/script>|<link rel="preload".*?>/gs, ''],
    [/<link rel="stylesheet" href="(.*?)".*?>/g, (_, href) => `<style>${read(href)}</style>`],
    [/@font-face{.*?}/g, ''],
    ['href="./"', 'href="/"'],
    ['</body>', `<script>(${findHome})(document)</script></body>`],
  ].reduce((text, change) => replace(text, ...change), html);
  return withPolicy(addToHead(alone, '<link rel="icon" href="data:,"/>'));
}
