import { expect, test } from 'vitest';
import { joinClass } from '../../src/school/postbox/pupil.ts';
import { finishRemovals } from '../../src/school/postbox/teacher.ts';
import { DAY, flakyStore } from '../host.ts';
import { cardFor, pupilOn, teacherOn } from './devices.ts';
import { smallClass } from './small-class.ts';

test('a hand-in whose answer is lost is kept once', async () => {
  const { server, ana } = await smallClass();
  server.losesAnswer = (_, { add }) => add.length > 0;
  expect([await ana.type('otter'), await ana.ticks()]).toEqual(['away', { otter: false }]);
  expect([await ana.sync(), await ana.ticks()]).toEqual(['ok', { otter: true }]);
  expect(server.rows().filter(({ card }) => card)).toHaveLength(1);
});

test('a server that has lost its database is refilled, for a laptop that comes later too', async () => {
  const { server, teacher, ana, ben, secondLaptop } = await smallClass();
  const voice = await teacher.post.keepRecording(Uint8Array.of(1, 2, 3));
  await ben.type('badger');
  await teacher.change({ voice });
  await ana.type('otter');
  server.wipe();
  expect(await ana.type('zebra')).toBe('unknown');
  expect([await teacher.sync(), await ana.sync()]).toEqual(['ok', 'ok']);
  // Ben's tablet never comes back.
  expect((await secondLaptop()).results()).toEqual(['ana: otter', 'ana: zebra', 'ben: badger']);
  expect(await ana.post.recording(voice)).toEqual(Uint8Array.of(1, 2, 3));
});

test('a server that goes back to a backup is noticed, though its log has grown again', async () => {
  const { server, teacher, ana, ben } = await smallClass();
  const backup = structuredClone(server.tables);
  await ana.type('otter');
  await teacher.change({ set: 'week 2' });
  await ana.type('whale');
  server.tables = backup;
  for (const word of ['a', 'b', 'c', 'd']) await ben.type(word);
  for (const device of [ana, teacher, ben]) expect(await device.sync()).toBe('ok');
  expect(teacher.results()).toHaveLength(6);
  expect(await ben.work()).toEqual(['week 1', 'week 2']);
});

test('the changes of two laptops are both kept, though one was offline', async () => {
  const { teacher, ana, secondLaptop } = await smallClass();
  const laptop = await secondLaptop();
  laptop.host.isOffline = true;
  expect(await laptop.change({ set: 'week 3' })).toBe('away');
  await teacher.change({ set: 'week 2' });
  laptop.host.isOffline = false;
  for (const device of [laptop, teacher, ana]) await device.sync();
  expect(await ana.work()).toEqual(['week 1', 'week 2', 'week 3']);
  expect(await teacher.ledger.changes()).toHaveLength(5);
});

test('a replaced card gets nothing new and hands nothing in, and its work goes by the new one', async () => {
  const { server, teacher, ana } = await smallClass();
  await ana.type('otter');
  await teacher.change({ end: 'ana' }, { card: 'ana 2' }, { set: 'week 2' });
  expect([await ana.type('zebra'), await ana.work()]).toEqual(['ended', ['week 1']]);
  server.isAway = true;
  expect(await ana.sync()).toBe('ended');
  server.isAway = false;
  await joinClass(ana.player, cardFor(teacher.key, 'ana 2'));
  expect([await ana.sync(), await ana.work()]).toEqual(['ok', ['week 1', 'week 2']]);
  await teacher.sync();
  expect(teacher.results()).toEqual(['ana 2: otter', 'ana 2: zebra', 'ana: otter']);
});

test('a card that a stale laptop revives is ended again, and what it sent is not taken', async () => {
  const { server, teacher, ana, secondLaptop } = await smallClass();
  const stale = await secondLaptop();
  await teacher.change({ end: 'ana' });
  server.wipe();
  await stale.sync();
  await ana.type('otter');
  await teacher.sync();
  await stale.change({ set: 'week 2' });
  expect([await ana.type('zebra'), teacher.results()]).toEqual(['ended', []]);
});

test('a deleted class leaves the server, and no device puts it back for good', async () => {
  const { server, teacher, ana, secondLaptop } = await smallClass();
  const [told, stale] = [await secondLaptop(), await secondLaptop()];
  const held = () => ['entries', 'desks', 'parcels'].flatMap((table) => server.tables[table]);
  teacher.host.isOffline = true;
  expect(await teacher.post.remove()).toBe('away');
  teacher.host.isOffline = false;
  await finishRemovals(teacher.host, teacher.journal);
  expect([await told.change({ set: 'late' }), await ana.type('a')]).toEqual(['deleted', 'deleted']);
  server.wipe();
  expect([await told.sync(), await teacher.sync(), held()]).toEqual(['deleted', 'deleted', []]);
  await stale.sync();
  teacher.host.clock.advance(DAY);
  await finishRemovals(teacher.host, teacher.journal);
  expect([await stale.sync(), held()]).toEqual(['deleted', []]);
});

test('looking at a class that has expired does not post it again, but changing it does', async () => {
  const { server, teacher } = await smallClass();
  server.wipe();
  teacher.host.clock.advance(400 * DAY);
  expect([await teacher.sync(), server.tables.classes]).toEqual(['expired', []]);
  expect(await teacher.change({ set: 'week 2' })).toBe('ok');
});

test('a hand-in that is damaged, forged or too new is named, and the rest open', async () => {
  const { server, teacher, ana, ben } = await smallClass();
  for (const word of ['a', 'b', 'c', 'd']) await ana.type(word);
  const [damaged, moved, newer] = server.rows().filter(({ card }) => card);
  damaged.body = damaged.body.slice(0, -8);
  moved.card = ben.card.id;
  newer.body = newer.body.replace('1.', '2.');
  expect(await teacher.sync()).toBe('ok');
  expect(teacher.problems()).toEqual(['ana: damaged', 'ana: newer', 'ben: forged']);
  expect(teacher.results()).toEqual(['ana: d']);
});

test('work that has been swapped on the server is not shown', async () => {
  const { server, teacher } = await smallClass();
  await teacher.change({ set: 'week 2' });
  server.tables.parcels[0].body = server.tables.parcels[1].body;
  const home = await pupilOn(server.host(), teacher.key, 'ana');
  expect([await home.sync(), await home.work()]).toEqual(['ok', ['week 2']]);
});

test('hand-ins that a laptop’s disk refused are collected again', async () => {
  const [store, book] = [flakyStore(), 'book'];
  const { teacher, ana } = await smallClass({ store });
  await ana.type('otter');
  const { update } = store;
  store.update = (key, change) =>
    key === book ? Promise.reject(new Error()) : update(key, change);
  const run = (to) => to.update(book, () => 'otter');
  await teacher.post.sync({
    ...teacher.ledger,
    receive: () => teacher.journal.write({ topic: book, run }),
  });
  const reopened = teacherOn(teacher.host, teacher.key);
  await reopened.change(...(await teacher.ledger.changes()));
  expect(reopened.results()).toEqual(['ana: otter']);
});

test('desks that were meant for a log that has been lost do not outrank later ones', async () => {
  const { server, teacher, ana, secondLaptop } = await smallClass();
  const laptop = await secondLaptop();
  for (const word of 'abcdef') await ana.type(word);
  const { post } = teacher.host;
  teacher.host.post = async (url, body) => {
    if (url.endsWith('publish')) await Promise.resolve(server.wipe()).then(laptop.sync);
    return post(url, body);
  };
  await teacher.change({ set: 'week 2' });
  await laptop.change({ end: 'ana' });
  expect(await ana.sync()).toBe('ended');
});
