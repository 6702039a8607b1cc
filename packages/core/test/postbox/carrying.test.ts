import { expect, test } from 'vitest';
import { keepSyncing } from '../../src/school/postbox/keep-syncing.ts';
import { classesOf, fetchAbout } from '../../src/school/postbox/pupil.ts';
import { testHost } from '../host.ts';
import { staticHost, testPostbox } from '../postbox.ts';
import { pupilOn, teacherOn } from './devices.ts';
import { smallClass } from './small-class.ts';

test('a pupil gets their own work, and the teacher gets what they hand in', async () => {
  const { server, teacher, ana, ben } = await smallClass();
  await teacher.change({ set: 'week 2', only: 'ben' });
  expect(await fetchAbout(server.host(), ana.card)).toEqual({ about: { name: 'ana' } });
  expect([await ana.type('otter'), await ben.type('oter')]).toEqual(['ok', 'ok']);
  expect([await ana.work(), await ben.work()]).toEqual([['week 1'], ['week 1', 'week 2']]);
  await teacher.sync();
  expect(teacher.results()).toEqual(['ana: otter', 'ben: oter']);
});

test('a tick shows only once the server has the latest hand-in', async () => {
  const { ana } = await smallClass();
  await ana.type('ott', 'monday');
  ana.host.isOffline = true;
  expect(await ana.type('otter', 'monday')).toBe('away');
  expect([await ana.ticks(), await ana.work()]).toEqual([{ monday: false }, ['week 1']]);
  ana.host.isOffline = false;
  await ana.sync();
  expect(await ana.ticks()).toEqual({ monday: true });
});

test('a pupil’s other device reads their notes, and another pupil does not', async () => {
  const { server, teacher, ana, ben } = await smallClass();
  await ana.type('otter');
  const home = await pupilOn(server.host(), teacher.key, 'ana');
  await Promise.all([home.sync(), ben.sync()]);
  expect((await home.post.read()).notes).toEqual({ otter: { done: 'otter' } });
  expect((await ben.post.read()).notes).toEqual({});
});

test('a second laptop gets the class and all its hand-ins from the key alone', async () => {
  const { server, teacher, ana } = await smallClass();
  for (let n = 0; n < 105; n++) await ana.post.handIn(`${n}`, { typed: n });
  await ana.sync();
  await teacher.sync();
  const laptop = teacherOn(server.host(), teacher.key);
  expect(await laptop.sync({ isRecovery: true })).toBe('ok');
  expect(laptop.results()).toHaveLength(105);
  expect(await laptop.ledger.changes()).toEqual(await teacher.ledger.changes());
  expect(await teacherOn(server.host()).sync({ isRecovery: true })).toBe('unknown');
  expect(server.tables.classes).toHaveLength(1);
});

test('a sync with nothing new is one request', async () => {
  const { server, teacher, ana } = await smallClass();
  await ana.type('otter');
  await teacher.sync();
  server.traffic.length = 0;
  await Promise.all([teacher.sync(), ana.sync()]);
  expect(server.traffic).toHaveLength(4);
  expect(server.traffic.join('').length).toBeLessThan(1500);
});

test('a long recording reaches a pupil, who then has it offline', async () => {
  const { teacher, ana } = await smallClass();
  const bytes = Uint8Array.from({ length: 520_000 }, (_, n) => n % 251);
  const voice = await teacher.post.keepRecording(bytes);
  expect(await ana.post.recording(voice)).toBeUndefined();
  await teacher.change({ voice });
  await ana.post.recording(voice);
  ana.host.isOffline = true;
  expect(Buffer.from(await ana.post.recording(voice)).equals(bytes)).toBe(true);
  expect((await teacher.post.keepRecording(new Uint8Array(4_000_001))).refused).toBe('too-large');
});

test('a static host is told from a server that is away', async () => {
  const { teacher, ana } = await smallClass();
  const answering = (status, text) =>
    testHost({ ...staticHost(), post: async () => ({ status, text }) });
  expect(await teacherOn(staticHost()).sync()).toBe('no-server');
  expect(await teacherOn(testHost()).sync()).toBe('no-server');
  expect(await teacherOn(answering(200, '{}')).sync()).toBe('no-server');
  expect(await teacherOn(answering(502, 'Bad Gateway')).sync()).toBe('away');
  // A hotel's page, where the server has answered before.
  teacher.host.post = ana.host.post = answering(200, '<h1>Log in</h1>').post;
  expect([await teacher.sync(), await ana.sync()]).toEqual(['away', 'away']);
});

test('a server’s passphrase is asked for once, and never of a pupil', async () => {
  const server = Object.assign(testPostbox(), { passphrase: 'open sesame' });
  const teacher = teacherOn(server.host());
  expect(await teacher.change({ card: 'ana' })).toBe('key-needed');
  expect(await teacher.post.standing(teacher.ledger)).toMatchObject({ unsent: 1 });
  expect(await teacher.sync({ passphrase: 'sesame' })).toBe('wrong-key');
  expect(await teacher.sync({ passphrase: 'open sesame' })).toBe('ok');
  server.wipe();
  expect(await teacher.sync()).toBe('ok');
  expect(await (await pupilOn(server.host(), teacher.key, 'ana')).type('otter')).toBe('ok');
});

test('leaving a class forgets its card', async () => {
  const { ana } = await smallClass();
  expect(await classesOf(ana.player)).toEqual([ana.card.classId]);
  await ana.post.leave();
  expect([await classesOf(ana.player), await ana.post.read()]).toEqual([[], undefined]);
});

test('syncing is tried again soon while the server is away, and seldom once it is back', async () => {
  const { clock } = testHost();
  const [statuses, times] = [['away', 'away', 'ok', 'ok'], []];
  const syncing = keepSyncing(
    clock,
    async () => (times.push(clock.now()), statuses.shift()),
    60_000,
  );
  for (let second = 0; second < 200; second++) {
    await Promise.resolve();
    if (second === 100) syncing.stop();
    clock.advance(1000);
  }
  expect(times).toEqual([0, 2000, 6000, 66_000]);
});
