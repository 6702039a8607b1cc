import { expect, test } from 'vitest';
import { CLASS, classWith, device } from '../../../test/classes.ts';
import { gridOfWork } from './grid.ts';
import { sheetOf } from './results.ts';

test('the book says who is done, started or, after the due day, missing', async () => {
  const teacher = await classWith('Ana', 'Ben', 'Cy');
  const work = await teacher.set('Week 1', { due: '2026-03-13' });
  await teacher.set('Week 9', { opens: '2026-05-04' });
  await teacher.handIn('Ana', work, [true, 'frug', true]);
  await teacher.handIn('Ben', work, [true, null, null]);
  teacher.wait(4);
  expect(await teacher.book()).toEqual({
    Ana: ['done 2/3'],
    Ben: ['started 1/1'],
    Cy: ['not-started 0/0'],
  });
  teacher.wait(1);
  expect(await teacher.book()).toMatchObject({ Ben: ['missing 1/1'], Cy: ['missing 0/0'] });
});

test('a hand-in counts once, a fuller one fills it in, and a first try stays', async () => {
  const teacher = await classWith('Ana');
  const work = await teacher.set('Week 1');
  await teacher.handIn('Ana', work, ['kat', null, null]);
  await teacher.handIn('Ana', work, [true, true, true]);
  await teacher.handIn('Ana', work, ['kat', null, null]);
  expect(await teacher.book()).toEqual({ Ana: ['done 2/3'] });
});

test('home and school make one row, in which the go that began first counts', async () => {
  const teacher = await classWith('Ana', 'Ben');
  const work = await teacher.set('Week 1');
  await teacher.handIn('Ana', work, [true, true, true], { attempt: 'home', began: 9 });
  await teacher.handIn('Ana', work, ['kat', null, null], { attempt: 'school', began: 1 });
  const now = await teacher.load();
  const { results } = await sheetOf(teacher.journal, CLASS, work.id);
  const rows = gridOfWork(now, now.work[0], results).pupils;
  expect(rows.map(({ tries }) => tries.map((tried) => tried?.typed))).toEqual([
    ['kat', 'frog', 'horse'],
    [undefined, undefined, undefined],
  ]);
});

test('naming a classmate’s attempt adds nothing to it', async () => {
  const teacher = await classWith('Ana', 'Ben');
  const work = await teacher.set('Week 1');
  await teacher.handIn('Ana', work, [true, null, null], { attempt: 'one' });
  await teacher.handIn('Ben', work, ['x', 'x', 'x'], { attempt: 'one' });
  expect(await teacher.book()).toEqual({ Ana: ['started 1/1'], Ben: ['done 0/3'] });
});

test('a hand-in that was matched to the wrong pupil moves to the right one', async () => {
  const teacher = await classWith('Ana', 'Ben');
  const work = await teacher.set('Week 1');
  await teacher.handIn('Ana', work, [true, true, true], { attempt: 'qr', matched: 1 });
  await teacher.handIn('Ben', work, [true, true, true], { attempt: 'qr', matched: 2 });
  await teacher.handIn('Ana', work, [true, true, true], { attempt: 'qr', matched: 1 });
  expect(await teacher.book()).toEqual({ Ana: ['not-started 0/0'], Ben: ['done 3/3'] });
});

test('nobody is missing from work that was due before they came, and work done stays', async () => {
  const teacher = await classWith('Ana:Red', 'Ben:Blue');
  const red = await teacher.set('Red 1', { group: 'Red', due: '2026-03-13' });
  await teacher.handIn('Ana', red, [true, true, true]);
  await teacher.changePupil('Ana', { group: 'Blue' });
  teacher.wait(7);
  await teacher.add('Cy:Red');
  expect(await teacher.book()).toEqual({ Ana: ['done 3/3'], Ben: ['-'], Cy: ['-'] });
});

test('a pupil who is put back has their year again', async () => {
  const teacher = await classWith('Ana');
  await teacher.handIn('Ana', await teacher.set('Week 1'), [true, true, true]);
  await teacher.changePupil('Ana', { isRemoved: true });
  expect(await teacher.book()).toEqual({});
  await teacher.changePupil('Ana', { isRemoved: false });
  expect(await teacher.book()).toEqual({ Ana: ['done 3/3'] });
});

test('opening the book reads no answers', async () => {
  const teacher = await classWith('Ana');
  await teacher.handIn('Ana', await teacher.set('Week 1'), [true, true, true]);
  const { store } = teacher.host;
  const keys = [];
  const read = (key) => (keys.push(key), store.read(key));
  await device({ ...teacher.host, store: { ...store, read } }).book();
  expect(keys).toEqual([`classes/${CLASS}/log`, `classes/${CLASS}/marks`]);
});

test.each([0, 1, 2, 3])(
  'after a kill at write %i, the marks agree with the answers',
  async (at) => {
    const teacher = await classWith('Ana');
    const work = await teacher.set('Week 1');
    await teacher.handIn('Ana', work, [true, null, null]);
    const { store } = teacher.host;
    let writes = 0;
    const update = async (...asked) => (writes++ < at ? store.update(...asked) : undefined);
    await device({ ...teacher.host, store: { ...store, update } }).handIn('Ana', work, [
      true,
      true,
      true,
    ]);
    expect(await teacher.book()).toEqual({ Ana: [at < 2 ? 'started 1/1' : 'done 3/3'] });
  },
);
