import { decodeTrie } from 'cspell-trie-lib';
import de from 'dictionary-de';
import en from 'dictionary-en-gb';
import es from 'dictionary-es';
import fr from 'dictionary-fr';
import ru from 'dictionary-ru';
import tr from 'dictionary-tr';
import { loadModule } from 'hunspell-asm';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const require = createRequire(import.meta.url);
const engine = await loadModule();

function hunspell({ aff, dic }) {
  const dictionary = engine.create(engine.mountBuffer(aff), engine.mountBuffer(dic));
  return (word) => dictionary.spell(word);
}

function cspell(manifest, file) {
  const trie = decodeTrie(gunzipSync(readFileSync(join(dirname(manifest), file))).toString());
  return (word) => trie.hasWord(word, true);
}

// The German and Russian Hunspell dictionaries lack words as plain as Panda, so each has a second.
const SOURCES = {
  en: () => [hunspell(en)],
  es: () => [hunspell(es)],
  de: () => [hunspell(de), cspell(require.resolve('@cspell/dict-de-de'), 'de_DE.trie.gz')],
  fr: () => [hunspell(fr)],
  tr: () => [hunspell(tr)],
  ru: () => [hunspell(ru), cspell(require.resolve('@cspell/dict-ru_ru'), 'ru_ru.trie.gz')],
};

/** Makes a function that tells whether a language's dictionaries know every word of a phrase. */
export function speller(tag) {
  const dictionaries = SOURCES[tag]();
  return (phrase) => phrase.split(' ').every((word) => dictionaries.some((has) => has(word)));
}
