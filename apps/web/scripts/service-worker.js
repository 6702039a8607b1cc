/* global PRECACHE, ON_USE -- the lists of files, which offline.js writes in */
import { Serwist } from 'serwist';
import { answer, isKeptOnUse, keepOnUse } from './kept-on-use.js';

// There is no skipWaiting: a new version downloads quietly, and takes over only once every tab of
// the old one has closed. A game therefore never loses the files that it started with. Only Try
// again, after a file has failed to load, asks for it sooner.
const serwist = new Serwist({
  precacheEntries: PRECACHE,
  precacheOptions: { ignoreURLParametersMatching: [/./], concurrency: 6 },
  clientsClaim: true,
});

/** A page is kept under its folder's address, so `hangman` and `hangman/index.html` lead there. */
const folderOf = (url) => url.pathname.replace(/(\/index\.html|\/)?$/, '/');

serwist.registerCapture(
  ({ request, url }) => request.mode === 'navigate' && serwist.getPrecacheKeyForUrl(folderOf(url)),
  async ({ url }) => Response.redirect(url.origin + folderOf(url) + url.search + url.hash),
);
serwist.registerCapture(isKeptOnUse, answer);
serwist.addEventListeners();
keepOnUse(ON_USE);
