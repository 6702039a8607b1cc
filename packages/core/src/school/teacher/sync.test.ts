import { describe, expect, test } from 'vitest';
import { device } from '../../../test/classes.ts';
import { SITE, testPostbox } from '../../../test/postbox.ts';
import { keepHandIn } from '../../storage/hand-ins.ts';
import { openJournal } from '../../storage/journal.ts';
import { currentPlayer } from '../../storage/players.ts';
import { exportBackup, importAll } from '../../tasks.ts';
import { openBook } from '../book/book.ts';
import { bookCsv } from '../book/csv.ts';
import { enterResults } from '../book/entered.ts';
import { allClasses } from '../class/kept.ts';
import { newCard } from '../class/pupils.ts';
import { keysOfClass, readCard } from '../postbox/codes.ts';
import { joinClass, pupilPost } from '../postbox/pupil.ts';
import { readOwn } from '../postbox/teacher-log.ts';
import { problems } from './arrivals.ts';
import { cardsOf, classKey } from './key.ts';
import { makeClass, recoverClass, removeClass } from './lifetime.ts';
import { syncClass } from './sync.ts';

const RIGHT = { right: true };

async function school(register = [{ name: 'Ana' }, { name: 'Ben' }]) {
  const server = testPostbox();
  const host = server.host();
  const { id } = await makeClass(host, device(host).journal, '3B', register);
  const at = (own) => {
    const laptop = device(own, id);
    return { ...laptop, sync: () => syncClass(own, laptop.journal, id) };
  };
  const teacher = at(host);
  const work = await teacher.set('Week 1');
  await teacher.sync();
  const key = await classKey(teacher.journal, id);

  async function pupil(name) {
    const cards = await cardsOf(teacher.journal, await teacher.load(), SITE);
    const { card } = readCard(cards.find((one) => one.pupil.name === name).link);
    const own = server.host();
    const player = await currentPlayer(
      openJournal(own.store, () => undefined),
      own.entropy,
    );
    await joinClass(player, card);
    const post = pupilPost(own, player, id);
    async function send(tries, more = {}) {
      const attempt = { id: own.entropy(), tries };
      await post.handIn(attempt.id, { format: 1, assignment: work.id, attempt, ...more });
      return post.sync();
    }
    return { ...post, send };
  }
  async function newLaptop() {
    const laptop = at(server.host());
    return { ...laptop, found: await recoverClass(laptop.host, laptop.journal, key.toLowerCase()) };
  }
  return { server, id, key, teacher, work, pupil, newLaptop };
}

test('a new laptop has the class, the cards and the book, with what came by code', async () => {
  const { teacher, work, pupil, newLaptop } = await school();
  await (await pupil('Ana')).send([RIGHT, RIGHT, RIGHT]);
  const attempt = { id: 'qr', tries: [RIGHT, null, null] };
  const byCode = { work: work.id, pupil: (await teacher.pupil('Ben')).id, attempt, matched: 1 };
  await enterResults(teacher.journal, await teacher.load(), [byCode]);
  await teacher.sync();
  const laptop = await newLaptop();
  expect(await laptop.book()).toEqual({ Ana: ['done 3/3'], Ben: ['started 1/1'] });
  expect(await cardsOf(laptop.journal, laptop.found)).toEqual(
    await cardsOf(teacher.journal, await teacher.load()),
  );
});

test('what was changed offline and what was changed meanwhile are both kept', async () => {
  const { teacher, newLaptop } = await school();
  const home = await newLaptop();
  home.host.isOffline = true;
  await home.add('Cy');
  expect(await home.sync()).toBe('away');
  await teacher.changePupil('Ana', { name: 'Anna' });
  await teacher.sync();
  home.host.isOffline = false;
  await home.sync();
  await teacher.sync();
  for (const one of [teacher, home])
    expect(Object.keys(await one.book())).toEqual(['Anna', 'Ben', 'Cy']);
});

test('a server that lost its database is refilled with the book, and nothing counts twice', async () => {
  const { server, teacher, pupil, newLaptop } = await school();
  const ana = await pupil('Ana');
  await ana.send([RIGHT, RIGHT, null]);
  await teacher.sync();
  server.wipe();
  await teacher.sync();
  expect((await (await newLaptop()).book()).Ana).toEqual(['started 2/2']);
  await ana.sync();
  await teacher.sync();
  expect((await teacher.book()).Ana).toEqual(['started 2/2']);
});

test('a replaced card and a removed pupil’s card end, and the new card works', async () => {
  const { teacher, pupil } = await school();
  const [lost, ben] = [await pupil('Ana'), await pupil('Ben')];
  await teacher.change(newCard(teacher.host, await teacher.pupil('Ana')));
  await teacher.changePupil('Ben', { isRemoved: true });
  await teacher.sync();
  expect([await lost.send([RIGHT, RIGHT, RIGHT]), await ben.sync()]).toEqual(['ended', 'ended']);
  expect(await (await pupil('Ana')).send([RIGHT, null, null])).toBe('ok');
  await teacher.changePupil('Ben', { isRemoved: false });
  await teacher.sync();
  expect(await ben.sync()).toBe('ok');
  expect((await teacher.book()).Ana).toEqual(['started 1/1']);
});

test('a hand-in that is damaged, forged or too new is named, and the rest open', async () => {
  const { id, teacher, pupil } = await school();
  const ana = await pupil('Ana');
  await ana.send([RIGHT]);
  await ana.send([RIGHT, RIGHT, RIGHT], { assignment: 'never-set' });
  await ana.send([RIGHT, RIGHT, RIGHT], { format: 2 });
  await (await pupil('Ben')).send([RIGHT, RIGHT, RIGHT]);
  await teacher.sync();
  const named = await problems.read(teacher.journal, id);
  expect(named.map(({ problem }) => problem)).toEqual(['damaged', 'forged', 'newer']);
  expect(named[2]).toMatchObject({ card: (await teacher.pupil('Ana')).card, work: { format: 2 } });
  expect(await teacher.book()).toEqual({ Ana: ['not-started 0/0'], Ben: ['done 3/3'] });
});

test('a hand-in that is damaged on the server is sent again, and is then no longer named', async () => {
  const { server, id, teacher, pupil } = await school();
  const ana = await pupil('Ana');
  await ana.send([RIGHT, RIGHT, RIGHT]);
  server.rows().at(-1).body = '1.AAAA';
  await teacher.sync();
  expect(await problems.read(teacher.journal, id)).toMatchObject([{ problem: 'damaged' }]);
  await ana.sync();
  await teacher.sync();
  expect((await teacher.book()).Ana).toEqual(['done 3/3']);
  expect(await problems.read(teacher.journal, id)).toEqual([]);
  expect(Object.values((await ana.read()).sent)).toEqual([true]);
});

describe('a pupil who is erased', () => {
  const TRACES = /Benedict|Benny|frugg/;
  async function textIn(store, folder = '') {
    const keys = (await store.list(folder)).map(({ name }) => `${folder}/${name}`);
    const texts = keys.map(async (key) => `${await store.read(key)} ${await textIn(store, key)}`);
    return (await Promise.all(texts)).join();
  }

  /** He has a nickname, a hand-in by card and one by code, and the server has once been refilled. */
  async function withBenedict() {
    const all = await school([{ name: 'Ana' }, { name: 'Benedict' }]);
    const { server, key, teacher, work, pupil, newLaptop } = all;
    const [ana, ben] = [await pupil('Ana'), await pupil('Benedict')];
    const { id } = await teacher.pupil('Benedict');
    const tries = [RIGHT, { right: false, typed: 'frugg' }, null];
    await ana.send([RIGHT, RIGHT, RIGHT]);
    await ben.send(tries);
    await teacher.change({ kind: 'alias', alias: 'Benny', pupil: id });
    const handIn = { id: 'qr', pupil: 'Benny', tries, lesson: 'a', list: 'b', game: 'spell' };
    await keepHandIn(teacher.journal, { ...handIn, words: ['cat', 'frog', 'horse'] }, new Date(0));
    const byCode = { work: work.id, pupil: id, attempt: { id: 'qr', tries }, matched: 1 };
    await enterResults(teacher.journal, await teacher.load(), [byCode]);
    await teacher.sync();
    server.wipe();
    for (const one of [teacher, ben]) await one.sync();
    const { card } = await ben.read();
    return {
      ...{ ...all, ben, home: await newLaptop() },
      erase: () => teacher.change({ kind: 'erase', pupil: id }).then(teacher.sync),
      hasTraces: async ({ host: { store } }) =>
        TRACES.test((await textIn(store, 'classes')) + (await textIn(store, 'hand-ins'))),
      /** As the class's key would read it. */
      serverHasTraces: () =>
        TRACES.test(JSON.stringify(readOwn(keysOfClass(key), server.rows()))) ||
        [...server.rows(), ...server.tables.desks].some(
          (row) => row.card === card.id && (row.body || row.note),
        ),
    };
  }

  test('leaves the device, the server and the other devices, and the rest stay', async () => {
    const { teacher, home, ben, erase, newLaptop, hasTraces, serverHasTraces } =
      await withBenedict();
    const traces = async () => [await hasTraces(teacher), await hasTraces(home), serverHasTraces()];
    expect(await traces()).toEqual([true, true, true]);
    expect([await erase(), await home.sync(), await ben.sync()]).toEqual(['ok', 'ok', 'ended']);
    expect(await traces()).toEqual([false, false, false]);
    const later = await newLaptop();
    for (const one of [teacher, home, later]) {
      expect(await one.book()).toEqual({ Ana: ['done 3/3'] });
      expect(await problems.read(one.journal, later.found.id)).toEqual([]);
    }
  });

  test('is not brought back by an offline change, an old export or a backup', async () => {
    const { server, teacher, home, erase, hasTraces, serverHasTraces } = await withBenedict();
    const [backup, file] = [structuredClone(server.tables), await exportBackup(teacher.host)];
    await erase();
    await home.changePupil('Benedict', { name: 'Benedict B', card: 'new-card' });
    await home.sync();
    server.tables = backup;
    const withoutCodes = { ...JSON.parse(file.text), handIns: undefined };
    await importAll(teacher.host, Buffer.from(JSON.stringify(withoutCodes)));
    await teacher.sync();
    expect([await hasTraces(teacher), await hasTraces(home), serverHasTraces()]).toEqual([
      false,
      false,
      false,
    ]);
    expect(await teacher.book()).toEqual({ Ana: ['done 3/3'] });
  });
});

test('a hand-in that comes before its assignment does counts once that has come', async () => {
  const { server, id, teacher, pupil, newLaptop } = await school();
  const [home, ana] = [await newLaptop(), await pupil('Ana')];
  const late = await home.set('Week 2');
  await home.sync();
  server.wipe();
  await teacher.sync();
  await ana.send([RIGHT, RIGHT, RIGHT], { assignment: late.id });
  await teacher.sync();
  await home.sync();
  await teacher.sync();
  expect((await teacher.book()).Ana).toContain('done 3/3');
  expect(await problems.read(teacher.journal, id)).toEqual([]);
});

test('a deleted class leaves the device and the server, and its key opens nothing', async () => {
  const { server, id, teacher, newLaptop } = await school();
  await removeClass(teacher.host, teacher.journal, id);
  expect(server.rows()).toEqual([]);
  const laptop = await newLaptop();
  expect(laptop.found.refused).toBe('deleted');
  expect([await allClasses(teacher.journal), await laptop.host.store.list('classes')]).toEqual([
    [],
    [],
  ]);
});

test('in the spreadsheet a name is never a formula, and only finished work is a number', async () => {
  const { teacher, work } = await school([
    { name: '=1+1', group: '@a' },
    { name: 'B "e"' },
    { name: 'Cy' },
  ]);
  await teacher.handIn('=1+1', work, [true, 'x', true]);
  await teacher.handIn('B "e"', work, [true, null, null]);
  const book = await openBook(teacher.journal, await teacher.load(), teacher.today());
  expect(
    bookCsv(book, (id) => id, 'de')
      .split('\r\n')
      .slice(1),
  ).toEqual([
    `"'=1+1";"'@a";67;1;0;2`,
    '"B ""e""";"";100;0;0;"book.started-with"',
    '"Cy";"";;0;0;"book.status.not-started"',
    '',
  ]);
});
