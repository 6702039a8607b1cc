// Prints a language's animals, foods and objects, to read through or to pipe into a spelling checker:
// node scripts/list.js LANG
import { languageTags } from './data.js';
import { readCategories } from './words.js';

const [tag] = process.argv.slice(2);
if (!languageTags().includes(tag)) {
  console.error(`Usage: node scripts/list.js ${languageTags().join('|')}`);
  process.exit(2);
}

for (const [category, rows] of readCategories(tag)) {
  if (category !== 'countries') for (const [key, word] of rows) console.log(`${key}\t${word}`);
}
