// Turns data/ into generated/: small JSON files that load on demand, pictures, and four modules.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn, hasMessages, languageTags, readJson, root } from './data.js';
import { letterRuns } from './letter-runs.js';
import { compileMessages } from './messages.js';
import { drawPictures } from './pictures.js';
import { compileSchemes } from './schemes.js';
import { englishSoundAlikes } from './sound-alikes.js';
import { compileWords } from './words.js';

const out = join(root, 'generated');
const tags = languageTags();

function write(name, text) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), text);
}

/** Writes a module and its types. Each export is a pair of its type and its code. */
function writeModule(name, exports) {
  const lines = (line) => Object.entries(exports).map(line).join('');
  write(
    `${name}.js`,
    lines(([id, [, code]]) => `export const ${id} = ${code};\n`),
  );
  write(
    `${name}.d.ts`,
    lines(([id, [type]]) => `export const ${id}: ${type};\n`),
  );
}

function languageOf(tag) {
  const { name, direction } = readJson(tag, 'language.json');
  return { tag, name, direction };
}

function alphabetOf(lang) {
  const { letters, keyboard, marks } = readJson(lang, 'language.json');
  return { lang, letters, keyboard, marks };
}

const files = {
  languages: tags.map(languageOf).sort((a, b) => a.name.localeCompare(b.name, 'en')),
  // It is outside en/, as an English list has to play offline under any language's menus.
  'sound-alikes': englishSoundAlikes(),
  ...compileSchemes(),
};
for (const tag of tags) {
  const messages = hasMessages(tag) && compileMessages(tag);
  const own = { alphabet: alphabetOf(tag), ...messages, ...compileWords(tag) };
  for (const [name, data] of Object.entries(own)) files[`${tag}/${name}`] = data;
}

rmSync(out, { recursive: true, force: true });
for (const [name, svg] of drawPictures()) write(`pictures/${name}`, svg);
for (const [name, data] of Object.entries(files)) write(`${name}.json`, JSON.stringify(data));

// Every page and every start of the terminal loads this, so it holds nothing of the word languages.
writeModule('index', {
  languages: [
    "{ tag: string; name: string; direction?: 'rtl' }[]",
    JSON.stringify(tags.filter(hasMessages).map(languageOf)),
  ],
  catalogues: [
    'string[]',
    JSON.stringify(filesIn('en', 'messages').map((file) => file.replace(/\.json$/, ''))),
  ],
});

// Only the importer of word lists needs them all at once.
writeModule('alphabets', {
  alphabets: ["import('@parlour/core').Alphabet[]", JSON.stringify(tags.map(alphabetOf))],
});

writeModule('letter-runs', {
  letterRuns: [
    '{ lang: string; names: string[]; ranked: string }[]',
    JSON.stringify(letterRuns(files)),
  ],
});

// This works under any bundler or test runner, but names every file. Each app has its own: see files.js.
const cases = Object.keys(files).map(
  (name) => `  if (name === '${name}') return (await import('./${name}.json')).default;\n`,
);
writeModule('read', {
  read: [
    '(name: string) => Promise<unknown>',
    `async (name) => {\n${cases.join('')}  throw new RangeError(\`There is no content called \${name}.\`);\n}`,
  ],
});
