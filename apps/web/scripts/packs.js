/**
 * Files that a first visit leaves out of the offline copy. Using one file of a pack keeps them all.
 * `later` is kept at the second visit in any case.
 */
const PACKS = {
  encodings: /\/chunks\/encodings\./,
  recorder: /\/(chunks|css)\/recorder|\.wasm$/,
  later:
    /\/(chunks|css)\/later|\/schemes\/|\/messages\/(room|night|stage|hosting|pupil|cards|postbox)\./,
};

export const packOf = (path) => Object.keys(PACKS).find((name) => PACKS[name].test(path));
