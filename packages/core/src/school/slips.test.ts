import { expect, test } from 'vitest';
import { arrive, choicesOf, choose, content, pageOf, screenOf } from '../../test/host.ts';
import { gridPage, handInOf, makeLink, planPage, web } from '../../test/school.ts';

const WORDS = ['their', 'getting', 'rabbit', 'bird', 'cat', 'dog'];
const tablesOn = (flow) => screenOf(flow).blocks.filter(({ kind }) => kind === 'table');
const textOf = (cell) => Object.values(cell.values ?? {}).join(' ') || cell.id;

async function gridWith(...slips) {
  const readList = async (source) => {
    const list = await content.readList(source);
    return { ...list, words: list.words.map(({ word }) => ({ word, hint: `Say ${word}.` })) };
  };
  const host = { ...web(), content: { ...content, readList } };
  const link = await makeLink(await planPage(host, WORDS), { activity: 'spell' });
  const codes = await Promise.all(slips.map((own, at) => handInOf(link, `Pupil ${at}`, own)));
  return gridPage(host, ...codes);
}

const SLIPS = [
  { getting: 'geting', rabbit: 'rabit', bird: 'zzz' },
  { rabbit: 'rabit', their: 'there' },
];

test('the grid counts the kinds of slip that have a name, each with its commonest example', async () => {
  const [, kinds] = tablesOn(await gridWith(...SLIPS));
  expect(kinds.rows.map((row) => row.map(textOf))).toEqual([
    ['slips.kind.double', '3', 'rabbit rabit'],
    ['slips.kind.sound-alike', '1', 'their there'],
  ]);
});

test('one press keeps the hardest words as a list, and a second press adds no copy', async () => {
  const flow = await gridWith(...SLIPS);
  await choose(flow, 'hardest-list');
  expect(pageOf(flow)).toBe('list');
  const words = tablesOn(flow)[0].rows.map(([word]) => textOf(word));
  expect(words).toEqual(['rabbit', 'their', 'getting', 'bird']);
  expect(textOf(tablesOn(flow)[0].rows[0][1])).toBe('Say rabbit.');
  const { id } = flow.getSnapshot().trail.at(-1);
  await choose(flow, 'back', 'hardest-list');
  expect(flow.getSnapshot().trail.at(-1).id).toBe(id);
});

test('a class without a slip has no hardest words to keep', async () => {
  expect(choicesOf(await gridWith({}))).not.toContain('hardest-list');
});

test('the list has the very words that the grid names', async () => {
  const flow = await gridWith(Object.fromEntries(WORDS.map((word) => [word, 'zzz'])));
  const firstColumn = () => tablesOn(flow)[0].rows.map(([word]) => textOf(word));
  const named = firstColumn();
  await choose(flow, 'hardest-list');
  expect(firstColumn()).toEqual(named);
});

test('a link to a week of a scheme is for Spelling, until the teacher chooses otherwise', async () => {
  const flow = await arrive(web());
  await choose(flow, 'lists', 'schemes', 'scheme:england-1', 'section:Week 1: Silent k');
  await choose(flow, 'class-link');
  const activity = () => screenOf(flow).choices.find(({ id }) => id === 'activity').control.value;
  expect(activity()).toBe('spell');
  await choose(flow, { activity: 'hangman' });
  expect(activity()).toBe('hangman');
});
