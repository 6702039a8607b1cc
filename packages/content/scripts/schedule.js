// Freezes a new daily schedule from a language's lists: node scripts/schedule.js LANG YYYY-MM-DD
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasLists, languageTags, root } from './data.js';
import { drawRound, LONG_ROUND, SHORT_ROUND, yearBefore } from './draw.js';
import { readCategories, readSchedules } from './words.js';

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

const [tag, start = ''] = process.argv.slice(2);
if (!languageTags().includes(tag) || new Date(start).toJSON()?.slice(0, 10) !== start) {
  refuse(`Usage: node scripts/schedule.js ${languageTags().join('|')} YYYY-MM-DD`);
}

const current = readSchedules(tag).at(-1);
if (current) {
  const day = 86_400_000;
  // Two days ahead is still tomorrow in every time zone. A year after the last start, only that
  // schedule's words are recent.
  const earliest = Math.max(Date.now() + 2 * day, Date.parse(current.start) + 366 * day);
  const date = new Date(earliest).toJSON().slice(0, 10);
  if (start < date) refuse(`The next schedule can start on ${date} or later.`);
}

const lastYear = current ? yearBefore(start, current) : [];
const length = hasLists(tag) ? LONG_ROUND : SHORT_ROUND;
const round = drawRound(readCategories(tag), `${tag} ${start}`, lastYear, length);
const folder = join(root, 'data', tag, 'daily');
const lines = [
  '# Frozen: one row a day. Adding, removing or moving a row changes past puzzles.',
  ...round.map((row) => row.join('\t')),
];
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, `${start}.tsv`), `${lines.join('\n')}\n`);
console.log(`Wrote data/${tag}/daily/${start}.tsv`);
