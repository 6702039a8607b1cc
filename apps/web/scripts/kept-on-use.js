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

export const isKeptOnUse = ({ url }) =>
  packOf(pathOf(url.href)) || [CONTENT, ON_USE].some((pattern) => pattern.test(pathOf(url.href)));

export const answer = async ({ request }) =>
  (await (await openCache()).match(request.url, { ignoreVary: true })) ?? fetch(request);

/** Adds all of these files or none, so that a language is never half there. */
async function add(paths) {
  const kept = new Set(await keptPaths());
  const missing = [...new Set(paths)].filter((path) => !kept.has(path));
  await (await openCache()).addAll(missing.map((path) => SITE + path));
}

/** Takes this version's content `folder`, `lists` of tags with their files, its `fonts` and its `packs`' files. */
export function keepOnUse({ folder, lists, fonts, packs }) {
  const filesOf = (lang) =>
    (lists.find(([tags]) => tags.includes(lang))?.[1] ?? []).map(
      (name) => `${folder}${lang}/${name}`,
    );

  /** With one file of a language come all the others, so that every game works offline in it. */
  function companions(path) {
    if (CONTENT.test(path)) return filesOf(languageOf(path));
    const pack = packOf(path);
    const schemes = pack === 'later' ? filesOf('schemes') : [];
    if (pack) return [...packs.filter((file) => packOf(file) === pack), ...schemes];
    return path.startsWith('pictures/') || fonts.includes(path) ? [path] : [];
  }

  // A page reports what it has loaded, as the first of its files came before this worker did.
  let keeping = Promise.resolve();
  self.addEventListener('message', (event) => {
    for (const url of event.data.loaded ?? []) {
      keeping = keeping.then(() => add(companions(pathOf(url)))).catch(() => undefined);
    }
    event.waitUntil(keeping);
  });

  // A new version brings what the old one had kept, and clears out the old files.
  self.addEventListener('install', (event) => {
    event.waitUntil(keptPaths().then((paths) => add(paths.flatMap(companions))));
  });
  self.addEventListener('activate', (event) => {
    const isOld = (path) => !companions(path).includes(path);
    const clearing = keptPaths().then(async (paths) => {
      for (const path of paths.filter(isOld)) await (await openCache()).delete(SITE + path);
    });
    event.waitUntil(clearing);
  });
}
