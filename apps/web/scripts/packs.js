/**
 * Script that a first visit leaves out of the offline copy, by the start of its chunks' names. Using one
 * file of a pack keeps them all. `later` is kept at the second visit in any case, and brings the schemes.
 */
const PACKS = {
  encodings: /\/chunks\/encodings\./,
  recorder: /\/chunks\/recorder|\.wasm$/,
  later: /\/chunks\/later/,
};

export const packOf = (path) => Object.keys(PACKS).find((name) => PACKS[name].test(path));
