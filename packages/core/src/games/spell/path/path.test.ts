import { beforeEach, expect, test } from 'vitest';
import { arrive, choicesOf, choose, content, DAY, frameOf } from '../../../../test/host.ts';
import { matchOf, pageOf, reload, screenOf, start, testHost } from '../../../../test/host.ts';
import { seeded } from '../../../base/random.ts';
import { viewOf } from '../test/table.ts';

/** Made-up words, longer in each year. One in five has a double letter. */
function schemeOf(year: number, count = 90) {
  const random = seeded(`${year}`);
  const words = Array.from({ length: count }, (_, at) => {
    const word = random.shuffle([...'abcdefghilmnoprstuv']).slice(0, 2 + year + (at % 3));
    return { word: (at % 5 ? word : [...word.slice(0, -2), 'z', 'z']).join('') };
  });
  const id = `year-${year}`;
  return { id, name: id, lang: 'en-GB', years: [year, year], words, sections: [] };
}
const SCHEMES = [1, 2, 3, 4, 5, 6].map((year) => schemeOf(year));
const yearOf = (word) => SCHEMES.findIndex(({ words }) => words.some((it) => it.word === word)) + 1;

let hosts = 0;
beforeEach(() => void (hosts = 0));

/** Its deals depend only on how many hosts its test has made. */
async function hostWith(schemes = SCHEMES) {
  const alphabet = await content.alphabet('en');
  const scheme = async (id) =>
    schemes.filter((it) => it.id === id).map((it) => ({ ...it, alphabet }))[0];
  const random = seeded(`host ${++hosts}`);
  const entropy = () => `${random.below(2 ** 30)}`;
  return testHost({ content: { ...content, schemes: async () => schemes, scheme }, entropy });
}

async function inMeadow(host, name?) {
  const flow = await arrive(host, undefined, name);
  await choose(flow, 'meadow');
  return flow;
}

/** Plays a game through by ear, and gives the cue of each first try. */
async function playOut(flow, spell = (word) => word, dictated = true) {
  const cues = [];
  for (let { cue } = viewOf(flow); cue; { cue } = viewOf(flow)) {
    if (cue.attempt === 1) cues.push(cue);
    const word = cue.attempt === 1 ? spell(cue.word) : cue.word;
    await matchOf(flow).play({ type: 'spell', word, ...(dictated && { dictated }) });
  }
  return cues;
}

async function aDay(host, ...how) {
  const flow = await inMeadow(host);
  await choose(flow, 'play');
  const cues = await playOut(flow, ...how);
  await flow.close();
  host.clock.advance(DAY);
  return cues;
}

const wordsOf = (cues) => cues.map(({ word }) => word);
const meadowOf = async (host) => screenOf(await inMeadow(host)).blocks[0];
const stageOf = async (host, word) =>
  (await meadowOf(host)).plants.find((it) => it.word === word).stage;
const upToYear = (year) => (word) => (yearOf(word) <= year ? word : 'q');
const mean = (numbers) => numbers.reduce((sum, it) => sum + it) / numbers.length;

test.each([1, 3, 6])('a dozen words find a speller of year %i', async (year) => {
  const host = await hostWith();
  const first = wordsOf(await aDay(host, upToYear(year)));
  expect(new Set(first).size).toBe(12);
  expect(Math.max(...first.map(yearOf))).toBeLessThanOrEqual(year + 2);
  expect(first.filter((word) => yearOf(word) <= year).length).toBeGreaterThanOrEqual(7);
  const fresh = wordsOf(await aDay(host, upToYear(year))).filter((word) => !first.includes(word));
  expect(Math.abs(mean(fresh.map(yearOf)) - year)).toBeLessThanOrEqual(1.5);
});

test('a word is learnt on its third day, and more games on one day are still one day', async () => {
  const host = await hostWith([schemeOf(1, 2)]);
  const [{ word }] = SCHEMES[0].words;
  for (let game = 0; game < 3; game++) {
    expect(wordsOf(await aDay(host))).toContain(word);
    host.clock.advance(-DAY + 1000);
  }
  host.clock.advance(DAY);
  const stages = [await stageOf(host, word)];
  for (let day = 0; day < 2; day++) stages.push(await aDay(host).then(() => stageOf(host, word)));
  expect(stages).toEqual(['sprout', 'bud', 'flower']);

  await aDay(host, () => 'q');
  host.clock.advance(100 * DAY);
  expect(await stageOf(host, word)).toBe('flower');
});

test('words that are shown are never learnt, but the path and its visitors still move on', async () => {
  const host = await hostWith();
  for (let day = 0; day < 12; day++) await aDay(host, undefined, false);
  const { plants, visitors } = await meadowOf(host);
  expect(plants.map(({ stage }) => stage)).not.toContain('flower');
  expect(plants.length).toBeGreaterThan(30);
  expect(visitors).toContain('snail');
});

test('a missed word comes back as jumbled letters, and is typed once it has been right', async () => {
  const host = await hostWith();
  let missed;
  await aDay(host, (word) => (missed ? word : ((missed = word), 'q')));
  const turns = [];
  for (let day = 0; day < 6; day++)
    turns.push(...(await aDay(host)).filter(({ word }) => word === missed));
  expect(turns.slice(0, 2).map(({ tiles }) => !!tiles)).toEqual([true, false]);
});

test('new words get harder after success, and easier after trouble', async () => {
  const host = await hostWith();
  const met = new Set();
  async function yearsOfNew(spell, days) {
    const words = [];
    for (let day = 0; day < days; day++) words.push(...wordsOf(await aDay(host, spell)));
    const fresh = words.filter((word) => !met.has(word) && met.add(word));
    return mean(fresh.slice(-5).map(yearOf));
  }
  const usual = await yearsOfNew(upToYear(2), 3);
  const high = await yearsOfNew(undefined, 6);
  expect(high).toBeGreaterThan(usual + 1);
  expect(await yearsOfNew(() => 'q', 3)).toBeLessThan(high - 1);
});

test('a child who drops double letters gets more words that have them', async () => {
  async function doubles(slip) {
    const host = await hostWith();
    const words = [];
    const spell = (word) =>
      words.includes(word) ? word : /zz/.test(word) ? slip(word) : upToYear(3)(word);
    for (let day = 0; day < 14; day++) words.push(...wordsOf(await aDay(host, spell)));
    return new Set(words.filter((word) => /zz/.test(word))).size;
  }
  // One child's words are too much a matter of luck.
  let [dropped, other] = [0, 0];
  for (let child = 0; child < 10; child++) {
    dropped += await doubles((word) => word.slice(0, -1));
    other += await doubles(() => 'q');
  }
  expect(dropped).toBeGreaterThan(1.25 * other);
}, 60_000);

test('it follows the scheme that a grown-up chose, and goes on when that is used up', async () => {
  const host = await hostWith([schemeOf(2, 20), schemeOf(3)]);
  await choose(await inMeadow(host), 'grown-up', { 'path-scheme': 'year-2' });
  const years = [];
  for (let day = 0; day < 10; day++) years.push(wordsOf(await aDay(host)).map(yearOf));
  expect(new Set(years[0])).toEqual(new Set([2]));
  expect(years.at(-1)).toContain(3);
});

test('the big button takes up a game that was left, and a reload keeps the ladder’s place', async () => {
  const host = await hostWith();
  let flow = await inMeadow(host);
  await choose(flow, 'play');
  await matchOf(flow).type(viewOf(flow).cue.word);
  const { word } = viewOf(flow).cue;
  flow = await reload(host, flow);
  expect(viewOf(flow).cue.word).toBe(word);
  await choose(flow, 'back', 'meadow', 'play');
  expect(viewOf(flow)).toMatchObject({ turn: 1, cue: { word } });
});

test('Play again stays on the path, even after a change of options, and Spelling’s box does not', async () => {
  const host = await hostWith();
  const flow = await inMeadow(host);
  await choose(flow, 'play');
  await playOut(flow);
  await choose(flow, 'options');
  expect(choicesOf(flow)).not.toContain('option:path');
  await choose(flow, { 'option:difficulty': 'hard' }, 'back', 'again');
  expect(screenOf(flow).options.path).toBe(true);
  await playOut(flow);
  await choose(flow, 'back', 'spell');
  expect(pageOf(flow)).toBe('ask');
});

test('a saved wish for tests does not make a test of the path', async () => {
  const flow = await start(await hostWith(), 'spell', { options: { path: true, test: true } });
  expect(viewOf(flow).isTest).toBeUndefined();
});

test('another child starts with an empty meadow, and an import brings a whole one', async () => {
  const [host, other] = [await hostWith(), await hostWith()];
  for (let day = 0; day < 5; day++) await aDay(host, upToYear(2));
  const meadow = await meadowOf(host);
  const flow = await arrive(host);
  await choose(flow, 'settings', 'export');
  const { text } = screenOf(flow).blocks.find(({ kind }) => kind === 'download');

  other.clock.advance(5 * DAY);
  expect((await meadowOf(other)).plants).toEqual([]);
  const there = await arrive(other);
  await choose(there, 'settings', 'import');
  await there.give({ name: 'ana.json', data: new TextEncoder().encode(text) });
  expect(await meadowOf(other)).toEqual(meadow);
  expect(wordsOf(await aDay(other)).sort()).toEqual(wordsOf(await aDay(host)).sort());
});

test('the page for a grown-up has the words by week, those being learnt, the slips and advice', async () => {
  const host = await hostWith();
  for (let day = 0; day < 12; day++) await aDay(host, (word) => word.replace('zz', 'z'));
  const flowers = (await meadowOf(host)).plants.filter(({ stage }) => stage === 'flower');
  const flow = await inMeadow(host);
  await choose(flow, 'grown-up');
  const { blocks, isPrintable } = screenOf(flow);
  const [weeks, learning, slips] = blocks.filter(({ kind }) => kind === 'table');
  const wordsIn = ({ rows }) => rows.flatMap(([, { values }]) => values.words);
  expect(isPrintable).toBe(true);
  expect(weeks.rows.map(([{ values }]) => values.text)).toEqual(['Mar 16, 2026', 'Mar 9, 2026']);
  expect(wordsIn(weeks).sort()).toEqual(wordsOf(flowers).sort());
  expect(wordsIn(learning)).toContainEqual(expect.stringContaining('zz'));
  expect(slips.rows[0][0].values.kind.id).toBe('slips.kind.double');
  expect(blocks.map(({ text }) => text?.values?.kind)).toContain('double');
});

test('once the index is made, a next game reads no finished record but the latest', async () => {
  const host = await hostWith();
  for (let day = 0; day < 6; day++) await aDay(host);
  const reads = new Set();
  const read = (key) => (/\/finished\//.test(key) && reads.add(key), host.store.read(key));
  const flow = await start({ ...host, store: { ...host.store, read } }, 'spell', {
    options: { path: true },
  });
  expect(frameOf(flow).view.total).toBe(10);
  expect(reads.size).toBe(1);
});

test('offline with no scheme fetched, the path and its pages still open', async () => {
  const host = testHost({
    content: { ...content, schemes: () => Promise.reject(new Error('offline')) },
  });
  expect(wordsOf(await aDay(host))).toContain('otter');
  const flow = await inMeadow(host);
  await choose(flow, 'grown-up');
  expect(pageOf(flow)).toBe('grown-up');
});
