// For an app's build, which ships the JSON files as they are and puts its own reader in place of ours.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { root } from './data.js';

const generated = join(root, 'generated');

/** The module to replace. It exports `read(name)`, which gives a promise of that file's data. */
export const READER = join(generated, 'read.js');

/** The folder of the words' pictures. */
export const PICTURES = join(generated, 'pictures');

/** Pairs of a name, such as `de/words/animals`, and the bytes of its JSON. */
export function contentFiles() {
  return readdirSync(generated, { recursive: true })
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => [
      file.replace(/\.json$/, '').replaceAll(sep, '/'),
      readFileSync(join(generated, file)),
    ]);
}
