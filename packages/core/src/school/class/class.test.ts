import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CLASS, classWith, device, listOf } from '../../../test/classes.ts';
import { loadGame } from '../../engine/catalogue.ts';
import { classOf, pupilWithCard } from './class.ts';
import { changesOf, deleteClass, findClass, mergeChanges } from './kept.ts';
import { pupilPostSchema } from './post.ts';
import { publishedFor } from './published.ts';
import { newCard, newPupils } from './pupils.ts';
import { retest, weekByWeek } from './set-work.ts';

const postFor = async (teacher, name) =>
  publishedFor(await teacher.load(), await teacher.pupil(name), teacher.today());
const workOf = async (teacher, name) =>
  (await postFor(teacher, name)).work.map(({ list }) => list.name);

describe('pupils', () => {
  test('each has an id, a card and a picture of their own', async () => {
    const teacher = await classWith(...Array.from({ length: 35 }, (_, at) => `Pupil ${at}`));
    const { pupils } = await teacher.load();
    for (const part of ['id', 'card', 'picture'])
      expect(new Set(pupils.map((pupil) => pupil[part])).size).toBe(35);
  });

  test('namesakes are two pupils, told apart by their pictures', async () => {
    const [one, other] = (await (await classWith('Sam', 'sam')).load()).pupils;
    expect([one.label, other.label]).toEqual(
      [one, other].map(({ name, picture }) => `${name} ${picture}`),
    );
  });

  test('a register that is given again adds only the newcomers', async () => {
    const teacher = await classWith('Ana:Red', 'Sam');
    await teacher.add('ana', 'Sam', 'Sam', 'Zoë:RED');
    const { pupils, groups } = await teacher.load();
    expect(pupils.map(({ name }) => name)).toEqual(['Ana', 'Sam', 'Sam', 'Zoë']);
    expect(groups).toEqual(['Red']);
  });

  test('a class holds 200', () => {
    const register = Array.from({ length: 201 }, (_, at) => ({ name: `${at}` }));
    expect(newPupils(device().host, undefined, register).refused).toBe('too-many');
  });

  test('a new card takes the place of the old one, whose work stays theirs', async () => {
    const teacher = await classWith('Ana');
    const before = await teacher.pupil('Ana');
    await teacher.change(newCard(teacher.host, before));
    const after = await teacher.pupil('Ana');
    expect(after.card).not.toBe(before.card);
    expect(pupilWithCard(await teacher.load(), before.card).id).toBe(after.id);
  });
});

describe('two devices', () => {
  test('both keep what the other changed while they were apart, even in one pupil', async () => {
    const [school, home] = [await classWith('Ana:Red', 'Ben:Red'), device()];
    await home.takeFrom(school);
    await home.changePupil('Ana', { group: 'Blue' });
    await home.add('Cy');
    await school.changePupil('Ana', { name: 'Anna' });
    await school.set('Week 1');
    await home.takeFrom(school);
    await school.takeFrom(home);
    const merged = await home.load();
    expect(merged).toEqual(await school.load());
    expect(merged.pupils.map(({ name, group }) => [name, group])).toEqual([
      ['Anna', 'Blue'],
      ['Ben', 'Red'],
      ['Cy', undefined],
    ]);
    expect(merged.work).toHaveLength(1);
  });

  test('an edit outranks all that its device had seen, though its clock is behind', async () => {
    const [ahead, behind] = [await classWith('Ana'), device()];
    ahead.wait(30);
    await ahead.change({ kind: 'name', name: 'Owls' });
    await behind.takeFrom(ahead);
    await behind.change({ kind: 'name', name: 'Otters' });
    expect((await behind.load()).name).toBe('Otters');
  });

  test('the order and the number of times that changes arrive make no difference', async () => {
    const teacher = await classWith('Ana:Red', 'Ben');
    await teacher.set('Week 1', { group: 'Red' });
    await teacher.change({ kind: 'group', from: 'Red', to: 'Foxes' });
    await teacher.changePupil('Ben', { group: 'Foxes' });
    const changes = await changesOf(teacher.journal, CLASS);
    const twice = fc.shuffledSubarray([...changes, ...changes], { minLength: 2 * changes.length });
    const same = (mixed) => expect(classOf(CLASS, mixed)).toEqual(classOf(CLASS, changes));
    fc.assert(
      fc.property(twice, (mixed) => void same(mixed)),
      { seed: 1, numRuns: 30 },
    );
  });

  test('a change from a later release is passed over, and passed on whole', async () => {
    const teacher = await classWith('Ana');
    const later = { id: 'x', at: 1, date: '2030-01-01', kind: 'seating', plan: [1] };
    await mergeChanges(teacher.journal, CLASS, [later]);
    await teacher.add('Ben');
    expect((await teacher.load()).pupils).toHaveLength(2);
    expect(await changesOf(teacher.journal, CLASS)).toContainEqual(later);
  });
});

describe('what a card opens', () => {
  test('the work of the class and of their group, and no other name', async () => {
    const teacher = await classWith('Ana:Stars', 'Benedict:Strugglers');
    await teacher.set('All');
    await teacher.set('Easy', { group: 'strugglers' });
    await teacher.set('Hard', { group: 'Stars', kind: 'test', due: '2026-03-13' });
    const post = JSON.parse(JSON.stringify(await postFor(teacher, 'Ana')));
    expect(v.parse(pupilPostSchema, post)).toEqual(post);
    expect(await workOf(teacher, 'Ana')).toEqual(['All', 'Hard']);
    expect(post.work[1]).toMatchObject({ kind: 'test', options: { test: true, level: 'type' } });
    expect(JSON.stringify(post)).not.toMatch(/Benedict|Strugglers|Stars|Easy/);
  });

  test('weeks to come follow a pupil into a new group, and past ones stay', async () => {
    const teacher = await classWith('Ana:Red', 'Ben:Blue');
    for (const group of ['Red', 'Blue']) {
      const lists = [1, 2].map((week) => listOf(`${group} ${week}`));
      for (const plan of weekByWeek({ group, opens: '2026-03-09', due: '2026-03-13' }, lists))
        await teacher.set('', plan);
    }
    teacher.wait(4);
    await teacher.changePupil('Ana', { group: 'Blue' });
    expect(await workOf(teacher, 'Ana')).toEqual(['Red 1', 'Blue 2']);
    expect((await postFor(teacher, 'Ana')).work[1]).toMatchObject({
      date: '2026-03-16',
      due: '2026-03-20',
    });
  });

  test('a renamed group keeps its work', async () => {
    const teacher = await classWith('Ana:Red');
    await teacher.set('Week 1', { group: 'Red' });
    await teacher.change({ kind: 'group', from: 'Red', to: 'Foxes' });
    expect(await workOf(teacher, 'Ana')).toEqual(['Week 1']);
  });

  test('a retest is a new test, for those who are named, with the same recording', async () => {
    const teacher = await classWith('Ana', 'Ben');
    const first = await teacher.set('Week 1', { kind: 'test' });
    await teacher.change({ kind: 'work', work: first.id, voice: 'mine' });
    const now = await teacher.load();
    await teacher.change(retest(teacher.host, now, now.work[0], [now.pupils[0].id]));
    const [, again] = (await postFor(teacher, 'Ana')).work;
    expect(again).toMatchObject({ retestOf: first.id, kind: 'test', voice: 'mine', number: 2 });
    expect(again.id).not.toBe(first.id);
    expect(await workOf(teacher, 'Ben')).toHaveLength(1);
  });

  test('nothing that was withdrawn, or was due over 60 days ago', async () => {
    const teacher = await classWith('Ana');
    await teacher.set('Old', { due: '2026-03-09' });
    await teacher.change({ kind: 'work', work: (await teacher.set('Oops')).id, isWithdrawn: true });
    teacher.wait(60.1);
    expect(await workOf(teacher, 'Ana')).toEqual(['Old']);
    teacher.wait(1);
    expect(await workOf(teacher, 'Ana')).toEqual([]);
  });
});

test.each([
  [{ group: 'Green' }, 'no-group'],
  [{ due: '2026-02-30' }, 'date'],
  [{ opens: '2026-03-16', due: '2026-03-13' }, 'due-early'],
  [{ kind: 'test', game: await loadGame('hangman') }, 'test-game'],
])('work that cannot be set is refused: %#', async (plan, refused) => {
  const teacher = await classWith('Ana:Red');
  expect(await teacher.set('Week 1', plan)).toMatchObject({ refused });
  expect((await teacher.load()).work).toEqual([]);
});

test('classes live side by side, and are found by name or id', async () => {
  const { host, journal } = await classWith('Ana');
  const other = device(host, 'another-class-id');
  await other.change({ kind: 'name', name: '4C' });
  expect((await findClass(journal, ' 3b')).id).toBe(CLASS);
  await other.change({ kind: 'name', name: '3B' });
  expect((await findClass(journal, '3B')).refused).toBe('namesakes');
  await deleteClass(journal, CLASS);
  expect((await findClass(journal, CLASS)).refused).toBe('unknown');
  expect((await findClass(journal, '3B')).id).toBe('another-class-id');
});
