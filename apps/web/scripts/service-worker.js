/* global PRECACHE -- the list of files, which finish.js writes in */
import { Serwist } from 'serwist';

// There is no skipWaiting: a new version downloads quietly, and takes over only once every tab of
// the old one has closed. A game therefore never loses the files that it started with.
new Serwist({
  precacheEntries: PRECACHE,
  precacheOptions: { ignoreURLParametersMatching: [/./], concurrency: 6 },
  clientsClaim: true,
}).addEventListeners();
