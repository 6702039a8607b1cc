// The lists that ship. docs/word-lists.md has the format.
import { readJson, readRows } from './data.js';

function sectionsOf(id) {
  const sections = [];
  for (const [first, second] of readRows('schemes', `${id}.tsv`)) {
    const title = /^= (.+)/.exec(first)?.[1];
    if (!second || (!title && sections.length === 0)) {
      throw new Error(`data/schemes/${id}.tsv: “${first}” needs a section, and a tab and a text.`);
    }
    if (title) {
      sections.push({ name: `Week ${sections.length + 1}: ${title}`, tip: second, words: [] });
    } else sections.at(-1).words.push({ word: first, hint: second });
  }
  return sections;
}

const readSchemes = () =>
  readJson('schemes', 'schemes.json').map((about) => ({
    ...about,
    sections: sectionsOf(about.id),
  }));

const summaryOf = ({ id, name, lang, sections }) => ({
  id,
  name,
  lang,
  sections: sections.length,
  words: sections.flatMap(({ words }) => words).length,
});

/** They have a folder of their own, since the site keeps a whole folder once it has used a file of it. */
export function compileSchemes() {
  const schemes = readSchemes();
  return Object.fromEntries([
    ['schemes/index', schemes.map(summaryOf)],
    ...schemes.map((scheme) => [`schemes/${scheme.id}`, scheme]),
  ]);
}
