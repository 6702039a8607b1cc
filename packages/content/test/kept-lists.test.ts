import { loadGame, openFlow } from '@parlour/core';
import { classLink } from '@parlour/core/school';
import { exportBackup, importAll } from '@parlour/core/tasks';
import { describe, expect, test } from 'vitest';
import { content } from '../src/index.ts';

const TERM = 'Week 1\nant\nox/oxen\nWeek 2\ncat\ngrey/gray';
let draws = 0;

/** A device, whose store outlives each visit. */
function device(medium = 'web', texts = new Map<string, string>()) {
  const store = {
    read: async (key) => texts.get(key),
    async update(key, change) {
      const text = change(texts.get(key));
      if (text === undefined) texts.delete(key);
      else texts.set(key, text);
    },
    async list(folder) {
      const inside = [...texts.keys()].filter((key) => key.startsWith(`${folder}/`));
      const names = new Set(inside.map((key) => key.slice(folder.length + 1).split('/')[0]));
      return [...names].map((name) => ({ name, stamp: '' }));
    },
    locate: (key) => key,
  };
  const clock = { now: () => 0, after: () => () => {}, date: () => new Date(2026, 0, 5) };
  return { medium, content, store, texts, clock, locales: [], entropy: () => `${++draws}` };
}

const screenOf = (flow) => flow.getSnapshot().screen;
const visit = (host, trail) =>
  openFlow(host, { destination: { to: 'trail', trail }, unattended: true });
const at = (host, page) => visit(host, [{ page: 'menu' }, { page }]);
const reload = (host, flow) => visit(host, flow.getSnapshot().trail);

async function choose(flow, ...ids) {
  for (const id of ids) {
    expect(screenOf(flow).choices.map((choice) => choice.id)).toContain(id);
    await flow.choose(id);
  }
  return flow;
}

async function give(host, data, name = '') {
  const flow = await at(host, 'add-list');
  await flow.give({ name, data });
  return flow;
}

async function rename(flow, name) {
  const isNear = screenOf(flow).choices.some(({ id }) => id === 'list-title');
  await choose(flow, ...(isNear ? [] : ['mend-list']), 'list-title');
  await flow.answer(name);
}

const listsOn = async (host) => JSON.parse((await exportBackup(host)).text).players[0].lists;
/** What the device would show after a restart. */
const kept = async (host) =>
  (await listsOn(host)).map(
    ({ name, words }) => `${name}: ${words.map(({ word }) => word).join(' ')}`,
  );
const said = (flow, pick) => flow.getSnapshot().t(pick(screenOf(flow)));
const valueOf = (flow, id) => said(flow, ({ choices }) => choices.find((it) => it.id === id).value);

describe.each(['web', 'terminal'])('on the %s', (medium) => {
  test('a list that is pasted, mended and named is there after a restart, once', async () => {
    const host = device(medium);
    const flow = await give(host, 'ottr\nbee');
    await flow.edit('ottr:0', { word: 'otter' });
    await flow.edit('', { word: 'heron' });
    await rename(flow, 'River');
    expect(await kept(host)).toEqual(['River: otter bee heron']);
    await give(host, 'ottr\nbee');
    await give(host, '1. otter\n2. bee\n3. heron');
    expect(await kept(host)).toEqual(['River: otter bee heron']);
  });

  test('next week, the teacher picks the next section of the same list', async () => {
    const host = device(medium);
    await choose(await give(host, TERM, 'Autumn.txt'), 'section:Week 1');
    const flow = await choose(await at(host, 'lists'), 'list:Autumn');
    expect(said(flow, ({ title }) => title)).toBe('Autumn – Week 1');
    await choose(flow, 'list-section', 'section:Week 2');
    expect(said(flow, ({ blocks }) => blocks[0].rows.flat())).toBe('cat grey (or gray)');
  });

  test('a copy is edited apart from its original', async () => {
    const host = device(medium);
    await give(host, 'ant\nbee', 'Bugs.txt');
    const flow = await choose(await at(host, 'lists'), 'list:Bugs');
    await choose(flow, ...(medium === 'web' ? [] : ['mend-list']), 'copy-list', 'mend-list');
    if (medium === 'web') await flow.edit('bee:0', { isIncluded: false });
    else await choose(flow, 'list-rows', 'row:bee:0', 'include');
    expect(await kept(host)).toEqual(['Bugs: ant bee', 'Bugs (2): ant']);
  });
});

test('a half-typed word is kept once, and judged only when it is finished', async () => {
  const host = device();
  const flow = await give(host, 'cat\nfrend');
  const before = flow.getSnapshot();
  for (const word of ['', 'cat', 'friend']) {
    await flow.edit('frend:0', { word }, { isTyping: true });
    expect(screenOf(flow).blocks).toEqual(before.screen.blocks);
    expect(flow.getSnapshot().notices).toEqual(before.notices);
  }
  const typed = ['ot', '', 'ott', 'otter'];
  for (const [at, word] of typed.entries())
    await flow.edit('', { word }, { isTyping: true, begun: typed[at - 1] });
  expect(await kept(host)).toEqual(['My words: cat friend otter']);
  await flow.edit('', { word: 'otters' }, { begun: 'otter' });
  await flow.edit('', { word: 'bee' }, { isTyping: true });
  expect(await kept(host)).toEqual(['My words: cat friend otters bee']);
});

test('in the terminal, a pair is settled on a page of them all', async () => {
  const host = device('terminal');
  await choose(await give(host, 'ant\nox/oxen'), 'list-pairs', 'pair:ox/oxen:0', 'spellings');
  expect((await listsOn(host))[0].words[1]).toEqual({ word: 'ox', also: ['oxen'] });
});

test('going back to correct the text changes the list, but other words make another', async () => {
  const host = device();
  const flow = await give(host, 'ant\nbea\ncat');
  await flow.back();
  await flow.give({ name: '', data: 'ant\nbee\ncat' });
  await flow.back();
  await flow.give({ name: '', data: 'red\nblue' });
  expect(await kept(host)).toEqual(['My words: ant bee cat', 'My words (2): red blue']);
});

describe.each(['', 'spellings.txt'])('a second text in the place of the first (%j)', (name) => {
  async function after(...texts) {
    const host = device();
    const flow = await at(host, 'add-list');
    for (const text of texts) {
      while (screenOf(flow).id !== 'add-list') await flow.back();
      await flow.give({ name, data: text.replaceAll('|', '\n') });
    }
    return kept(host);
  }

  test.each([
    ['has another title', 'Week 2|myth|gym|Egypt|pyramid', 'Week 3|myth|gym|Egypt|island'],
    ['has another title and more words', 'Week 2|myth|gym', 'Week 3|myth|gym|island'],
    ['has another title and the same words', 'Week 2|myth|gym', 'Week 3|myth|gym'],
    ['has another word', 'myth|gym|Egypt|pyramid', 'myth|gym|Egypt|island'],
    ['lacks a word', 'myth|gym|Egypt|pyramid', 'myth|gym|Egypt'],
    ['has words that only rhyme', 'the|said|cat|hen', 'the|said|bat|pen'],
    ['has an ending on a word', 'the|said|walk', 'the|said|walked'],
    ['lacks the clues', 'ant - A small worker|bee - It makes honey', 'ant|bee|cat'],
    ['lacks a section', 'Week 1|ant|bee|Week 2|cat', 'Week 1|ant|bee|Week 3|cat|dog'],
  ])('is a list of its own if it %s', async (_, first, second) => {
    const lists = await after(first, second);
    expect(lists).toHaveLength(2);
    expect(lists).toContain((await after(first))[0]);
  });

  test('corrects the list that has its title', async () => {
    const lists = await after('Week 2|ant|bee', 'Week 3|cat|freind', 'Week 3|cat|friend|owl');
    expect(lists.map((list) => list.split(': ')[1])).toEqual(['ant bee', 'cat friend owl']);
  });
});

test('a link from a file whose kept list was mended adds no copy', async () => {
  const host = device('terminal');
  const source = { name: 'River.txt', data: 'ottr\nbee' };
  await (await give(host, source.data, source.name)).edit('ottr:0', { word: 'otter' });
  const list = await content.readList(source, 'en');
  expect(
    await classLink(host, { list, game: await loadGame('hangman'), options: {} }),
  ).toHaveProperty('assignment');
  expect(await kept(host)).toEqual(['River: otter bee']);
});

test('the preview says how many rows can be changed, above them', async () => {
  const words = Array.from({ length: 203 }, (_, at) =>
    `${at}`.replace(/\d/g, (it) => 'abcdefghij'[it]),
  );
  const flow = await give(device(), words.join('\n'));
  expect(said(flow, ({ blocks }) => blocks.at(-2).text)).toMatch(/first 200 rows.*3 more/);
});

test('a file that has grown by a week keeps its name, language and mending', async () => {
  const host = device();
  const flow = await choose(await give(host, TERM, 'term.txt'), 'section:Week 1');
  await flow.edit('ox/oxen:0', { pair: 'spellings' });
  await choose(flow, 'list-lang', 'lang:en-GB');
  await rename(flow, 'Autumn');
  const next = await choose(await give(host, `${TERM}\nWeek 3\nowl`, 'term.txt'), 'section:Week 3');
  expect(valueOf(next, 'list-lang')).toBe('English (United Kingdom)');
  expect(await kept(host)).toEqual(['Autumn: ant ox cat grey owl']);
});

test('two tabs keep their own lists, and each other’s edits of one list', async () => {
  const host = device();
  const [one, other] = await Promise.all([give(host, 'ant\nbee'), give(host, 'cat\ndog')]);
  const twin = await reload(host, one);
  await one.edit('ant:0', { word: 'gnat' });
  await twin.edit('bee:0', { word: 'wasp' });
  await (await reload(host, other)).edit('cat:0', { word: 'cow' });
  expect((await kept(host)).map((list) => list.split(': ')[1]).sort()).toEqual([
    'cow dog',
    'gnat wasp',
  ]);
});

test('a game under way, and the next one of its run, are as they were dealt', async () => {
  const host = device();
  const editor = await give(host, 'ant');
  const game = await choose(await reload(host, editor), 'play');
  await screenOf(game).match.type('a');
  await editor.edit('ant:0', { word: 'zebra' });
  const resumed = await reload(host, game);
  for (const isNext of [false, true]) {
    if (isNext) await choose(resumed, 'again');
    await screenOf(resumed).match.type('ant');
    expect(screenOf(resumed).match.getSnapshot().status).toBe('won');
  }
});

test('a link that was handed out stays as it was when its list is edited', async () => {
  const host = device();
  const editor = await give(host, 'ant');
  const setter = await choose(await reload(host, editor), 'class-link', 'make-link');
  const codeOn = (flow) => screenOf(flow).blocks.find(({ kind }) => kind === 'code').code;
  const code = codeOn(setter);
  await editor.edit('ant:0', { word: 'zebra' });
  await rename(editor, 'Zoo');
  expect(codeOn(await reload(host, setter))).toBe(code);
});

test('a list from before lists had languages keeps its words whole when another is edited', async () => {
  const host = device();
  await give(host, 'ant');
  const key = [...host.texts.keys()].find((name) => name.includes('/lists/'));
  const { alphabet } = JSON.parse(host.texts.get(key)).list;
  const list = { name: 'Old', words: [{ word: 'goose/geese' }, { word: 'ottr' }], alphabet };
  host.texts.set(key.replace(/\w+$/, '0123456789abcd'), JSON.stringify({ format: 1, list }));
  const flow = await choose(await at(host, 'lists'), 'list:Old');
  expect(valueOf(flow, 'list-lang')).toBe('English (a guess)');
  await (await choose(flow, 'mend-list')).edit('ottr:0', { word: 'otter' });
  expect(await kept(host)).toContain('Old: goose/geese otter');
});

test.each([
  ['pt_br', 'Portuguese (Brazil)'],
  ['welsh', 'Welsh'],
  ['Deutsch', 'German'],
  ['yo', 'Yoruba'],
])('the language may be typed as %j, and is then no guess', async (typed, name) => {
  const flow = await give(device(), 'taxi');
  expect(valueOf(flow, 'list-lang')).toContain('a guess');
  await choose(flow, 'list-lang');
  await flow.answer(typed);
  await flow.edit('taxi:0', { word: 'because' });
  expect(valueOf(flow, 'list-lang')).toBe(name);
});

test('an export carries sections, spellings and the language, and the list can then be edited', async () => {
  const [host, phone] = [device(), device()];
  await choose(await give(host, TERM, 'Autumn.txt'), 'section:Week 2', 'list-lang', 'lang:en-GB');
  await importAll(phone, new TextEncoder().encode((await exportBackup(host)).text));
  const flow = await choose(await at(phone, 'lists'), 'list:Autumn', 'mend-list');
  await flow.edit('cat:0', { clue: 'Purrs' });
  const [{ lang, sections }] = await listsOn(phone);
  expect([lang, sections[0].words.length, sections[1].words]).toEqual([
    'en-GB',
    3,
    [
      { word: 'cat', hint: 'Purrs' },
      { word: 'grey', also: ['gray'] },
    ],
  ]);
});

test('the list that an earlier release left in its preview is kept, with its mending', async () => {
  const host = device();
  await give(host, 'ant');
  const [folder] = [...host.texts.keys()].find((key) => key.includes('/lists/')).split('/lists/');
  const edits = { '1:ottr:0': { word: 'otter' } };
  const draft = { format: 1, name: '', data: 'ottr\nbee', isFile: false, title: 'River', edits };
  host.texts.set(`${folder}/draft`, JSON.stringify(draft));
  await at(host, 'lists');
  expect(await kept(host)).toEqual(['My words: ant', 'River: otter bee']);
});

test('a deleted list leaves nothing behind', async () => {
  const host = device('terminal');
  const flow = await choose(await give(host, 'otter'), 'mend-list', 'delete-list', 'delete');
  expect([screenOf(flow).id, [...host.texts.values()].join()]).toEqual([
    'add-list',
    expect.not.stringContaining('otter'),
  ]);
});

test('lists of one name are imported with work that grows in step with their number', async () => {
  const source = device();
  await give(source, 'ant');
  const file = JSON.parse((await exportBackup(source)).text);
  const [list] = file.players[0].lists;
  file.players[0].lists = Array.from({ length: 200 }, (_, at) => ({
    ...list,
    words: [{ word: 'a'.repeat(at + 1) }],
  }));
  const host = device();
  const { update } = host.store;
  let writes = 0;
  host.store.update = (key, change) => (writes++, update(key, change));
  for (const added of [200, 0]) {
    const { notices } = await importAll(host, new TextEncoder().encode(JSON.stringify(file)));
    expect(notices[0].values.lists).toBe(added);
  }
  expect(writes).toBeLessThan(300);
  expect(new Set(await kept(host)).size).toBe(200);
});

test('a scheme is kept once, and its tips and credit outlast an export and an edit', async () => {
  const [host, phone] = [device(), device()];
  const pick = async (week) =>
    choose(await at(host, 'schemes'), 'scheme:dolch', `section:Week ${week}`);
  await pick('2: Tiny words');
  await pick('3: Words for a story');
  await importAll(phone, new TextEncoder().encode((await exportBackup(host)).text));
  const flow = await choose(await at(phone, 'lists'), 'list:Dolch sight words', 'mend-list');
  await flow.edit('jump:0', { clue: 'Hares jump.' });
  const [list, ...copies] = await listsOn(phone);
  const { credit, sections } = await content.scheme('dolch');
  expect(copies).toEqual([]);
  expect(list).toMatchObject({ credit, section: sections[2].name, lang: 'en-US' });
  expect(list.sections[2].tip).toBe(sections[2].tip);
  expect(list.sections[2].words).toContainEqual({ word: 'jump', hint: 'Hares jump.' });
});
