import { createHash } from 'node:crypto';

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

function addToHead(html, tags) {
  if (!html.includes(CHARSET)) throw new Error('Next no longer starts a page as expected.');
  return html.replace(CHARSET, () => CHARSET + tags);
}

/** Link previews need a whole address, which is known only if the site's own is. */
function previewAddress() {
  const site = process.env.PARLOUR_URL;
  return site ? new URL('social.png', site.replace(/\/?$/, '/')).href : 'social.png';
}

/** Runs in each page. A hidden tab never paints, so it does not wait for that for long. */
function runAfterPaint(page, sources) {
  function run() {
    for (const src of sources.splice(0)) {
      page.head.append(Object.assign(page.createElement('script'), { src }));
    }
  }
  new PerformanceObserver(run).observe({ type: 'paint', buffered: true });
  setTimeout(run, 300);
}

/** Scripts download at once, but running them must not hold up the pre-rendered page's first paint. */
function paintingFirst(html) {
  const tag = /<script src="([^"]+)"[^>]* async=""><\/script>/g;
  const sources = Array.from(html.matchAll(tag), ([, src]) => src);
  const preloads = sources.map(
    (src) => `<link rel="preload" as="script" fetchpriority="low" href="${src}"/>`,
  );
  const runner = `<script>(${runAfterPaint})(document,${JSON.stringify(sources)})</script>`;
  return html
    .replace(tag, '')
    .replace(/<link rel="preload" as="script".*?>/g, '')
    .replace('</head>', () => `${preloads.join('')}</head>`)
    .replace('</body>', () => `${runner}</body>`);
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
  return withPolicy(addToHead(paintingFirst(html), tags.join('')));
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
  const alone = html
    .replace(/<script.*?<\/script>|<link rel="preload".*?>/gs, '')
    .replace(
      /<link rel="stylesheet" href="(.*?)".*?>/g,
      (_, href) => `<style>${read(href).replace(/@font-face{.*?}/g, '')}</style>`,
    )
    .replace('href="./"', 'href="/"')
    .replace('</body>', () => `<script>(${findHome})(document)</script></body>`);
  return withPolicy(addToHead(alone, '<link rel="icon" href="data:,"/>'));
}
