/* global self, caches -- this is part of the service worker */
// Languages, pictures, the fonts of other scripts and packs of script are kept only once they have been used.
import { packOf } from './packs.js';

const SITE = self.registration.scope;
const CONTENT = /^_next\/static\/content\/\w+\/([\w-]+)\//;
const ON_USE = /^pictures\/|\.woff2$/;

const pathOf = (url) => (url.startsWith(SITE) ? url.slice(SITE.length) : '');
const languageOf = (path) => CONTENT.exec(path)?.[1];
const openCache = () => caches.open(`kept-on-use-${SITE}`);
const keptPaths = async () => (await (await openCache()).keys()).map(({ url }) => pathOf(url));

const isOnUse = (path) => packOf(path) || CONTENT.test(path) || ON_USE.test(path);

export const isKeptOnUse = ({ url }) => isOnUse(pathOf(url.href));

export const answer = async ({ request }) =>
  (await (await openCache()).match(request.url, { ignoreVary: true })) ?? fetch(request);

/** Takes this version's content `folder`, `lists` of tags with their files, its `fonts` and its `packs`' files. */
export function keepOnUse({ folder, lists, fonts, packs }) {
  const filesOf = (lang) =>
    (lists.find(([tags]) => tags.includes(lang))?.[1] ?? []).map(
      (name) => `${folder}${lang}/${name}`,
    );

  /** With one file of a language or a pack come all the others, so that it works offline as a whole. */
  function wantedWith(used) {
    const usedPacks = new Set([undefined, ...used.map(packOf)]);
    const languages = new Set([...used.map(languageOf), 'schemes']);
    return new Set([
      ...[...packs, ...[...languages].flatMap(filesOf)].filter((it) => usedPacks.has(packOf(it))),
      ...used.filter((path) => path.startsWith('pictures/') || fonts.includes(path)),
    ]);
  }

  /** Adds all that is missing or nothing, so that a language is never half there. */
  async function keep(...used) {
    const kept = await keptPaths();
    const missing = [...wantedWith([...kept, ...used])].filter((path) => !kept.includes(path));
    await (await openCache()).addAll(missing.map((path) => SITE + path));
  }

  // A page reports what it has loaded, as the first of its files came before this worker did.
  let keeping = Promise.resolve();
  self.addEventListener('message', (event) => {
    for (const path of (event.data.loaded ?? []).map(pathOf).filter(isOnUse)) {
      keeping = keeping.then(() => keep(path)).catch(() => undefined);
    }
    event.waitUntil(keeping);
  });

  // A new version brings what the old one had kept, and clears out the old files.
  self.addEventListener('install', (event) => event.waitUntil(keep()));
  self.addEventListener('activate', (event) => {
    const clearing = keptPaths().then(async (paths) => {
      const [cache, wanted] = [await openCache(), wantedWith(paths)];
      for (const path of paths) if (!wanted.has(path)) await cache.delete(SITE + path);
    });
    event.waitUntil(clearing);
  });
}
