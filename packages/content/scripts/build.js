// Turns data/ into generated/: small JSON files that load on demand, and an index of them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { languageTags, readJson, root } from './data.js';
import { compileMessages } from './messages.js';
import { drawPictures } from './pictures.js';
import { compileWords } from './words.js';

const out = join(root, 'generated');
const languages = languageTags().map((tag) => ({ tag, ...readJson(tag, 'language.json') }));

function write(name, text) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), text);
}

rmSync(out, { recursive: true, force: true });
for (const [name, svg] of drawPictures()) write(`pictures/${name}`, svg);
const loaders = [];
for (const { tag } of languages) {
  for (const [name, data] of Object.entries({ ...compileMessages(tag), ...compileWords(tag) })) {
    write(`${tag}/${name}.json`, JSON.stringify(data));
    loaders.push(`  '${tag}/${name}': () => import('./${tag}/${name}.json'),`);
  }
}

write(
  'index.js',
  `export const languages = ${JSON.stringify(languages)};\n` +
    `export const files = {\n${loaders.join('\n')}\n};\n`,
);
write(
  'index.d.ts',
  'export const languages: { tag: string; name: string; letters: string; keyboard: string[] }[];\n' +
    'export const files: Record<string, () => Promise<{ default: unknown }>>;\n',
);
