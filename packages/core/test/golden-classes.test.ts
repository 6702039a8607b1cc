import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { mergeChanges } from '../src/school/class/kept.ts';
import { pupilPostSchema } from '../src/school/class/post.ts';
import { publishedFor } from '../src/school/class/published.ts';
import { receive } from '../src/school/teacher/arrivals.ts';
import { cardsOf } from '../src/school/teacher/key.ts';
import { exportBackup, importAll } from '../src/tasks.ts';
import { device } from './classes.ts';
import { testHost } from './host.ts';

/*
 * A class in its second week. Ana has a new card, Ben a retest and Zoë a hand-in by code, and Di has
 * left. A group was renamed, and one assignment was withdrawn.
 */
const golden = JSON.parse(readFileSync(new URL('golden/classes-1.json', import.meta.url), 'utf8'));
const BOOK = {
  Ana: ['done 3/3', 'not-started 0/0', '-'],
  Ben: ['done 2/3', 'not-started 0/0', 'not-started 0/0'],
  Zoë: ['-', 'started 1/1', '-'],
};

async function opened(store = {}, ...exports) {
  const host = testHost();
  for (const [key, text] of Object.entries(store)) await host.store.update(key, () => text);
  for (const text of exports) await importAll(host, Buffer.from(text));
  const teacher = device(host, golden.id);
  teacher.wait(7.1);
  return teacher;
}

test.each([
  ['a data folder', () => opened(golden.store)],
  ['an export', () => opened({}, JSON.stringify(golden.export))],
  ['both, twice', () => opened(golden.store, ...Array(2).fill(JSON.stringify(golden.export)))],
  [
    'an export of that folder',
    async () => opened({}, (await exportBackup((await opened(golden.store)).host)).text),
  ],
])('a class opens whole from %s, with the same cards', async (_, open) => {
  const teacher = await open();
  const schoolClass = await teacher.load();
  expect(await teacher.book()).toEqual(BOOK);
  expect(schoolClass).toMatchObject({ name: '3B', groups: ['Blue', 'Foxes'], isKeyKept: true });
  const cards = await cardsOf(teacher.journal, schoolClass);
  expect(cards.map(({ code }) => code)).toEqual(golden.cards);
  expect(publishedFor(schoolClass, await teacher.pupil('Ben'), '2026-03-16')).toMatchObject(
    golden.post,
  );
});

test('what a card was sent still opens, and what it handed in still counts', async () => {
  expect(v.parse(pupilPostSchema, golden.post)).toEqual(golden.post);
  const teacher = await opened(golden.store);
  const [card] = (await teacher.pupil('Ana')).cards;
  await receive(teacher.journal, await teacher.load(), [{ id: '1', card, work: golden.handIn }]);
  expect((await teacher.book()).Ana[1]).toBe('done 2/3');
});

test('an erasure, and the times of answers, still mean what they did', async () => {
  const file = new URL('golden/classes-1-additions.json', import.meta.url);
  const { erasure, handIns } = JSON.parse(readFileSync(file, 'utf8'));
  const teacher = await opened(golden.store);
  await mergeChanges(teacher.journal, golden.id, [erasure]);
  const { card } = await teacher.pupil('Ana');
  const arrivals = handIns.map((work) => ({ id: work.attempt.id, card, work }));
  await receive(teacher.journal, await teacher.load(), arrivals);
  expect(await teacher.book()).toEqual({ Ana: ['done 3/3', 'done 0/3', '-'], Zoë: BOOK.Zoë });
});

test('a class whose key is damaged is named, and the others in its file open', async () => {
  const [sound] = golden.export.classes;
  const classes = [{ ...sound, key: sound.key.slice(0, -1) }, sound];
  const file = Buffer.from(JSON.stringify({ ...golden.export, classes }));
  const { notices } = await importAll(testHost(), file);
  expect(notices.slice(-2).map(({ id }) => id)).toEqual(['import.classes', 'import.class-damaged']);
});
