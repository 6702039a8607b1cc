// A printed key, a card, a server's rows and a pupil's tablet, as the first release with classes left them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCard } from '../../src/school/postbox/codes.ts';
import { testPostbox } from '../postbox.ts';
import { pupilOn, teacherOn } from './devices.ts';

const golden = JSON.parse(
  readFileSync(new URL('../golden/postbox-1.json', import.meta.url), 'utf8'),
);

const oldServer = () => Object.assign(testPostbox(), { tables: structuredClone(golden.server) });

test('the key and the card still open all that the server holds', async () => {
  const server = oldServer();
  const home = await pupilOn(server.host(), golden.key, 'ana');
  expect(readCard(golden.link).card).toEqual(home.card);
  expect([await home.sync(), await home.work()]).toEqual(['ok', ['week 1']]);
  expect((await home.post.read()).notes).toEqual({ otter: { done: 'otter' } });
  expect(await home.post.recording(golden.voice)).toEqual(Uint8Array.of(1, 2, 3));
  const laptop = teacherOn(server.host(), golden.key);
  expect(await laptop.sync({ isRecovery: true })).toBe('ok');
  expect(laptop.results()).toEqual(['ana: otter', 'ben: badger']);
  expect(await laptop.ledger.changes()).toHaveLength(5);
});

test('the tablet still has its work and recording offline, and sends what was waiting', async () => {
  const server = oldServer();
  const host = Object.assign(server.host(), { isOffline: true });
  for (const [key, text] of Object.entries(golden.tablet)) await host.store.update(key, () => text);
  const ana = await pupilOn(host, golden.key, 'ana');
  expect([await ana.work(), await ana.ticks()]).toEqual([
    ['week 1'],
    { otter: true, zebra: false },
  ]);
  expect(await ana.post.recording(golden.voice)).toEqual(Uint8Array.of(1, 2, 3));
  host.isOffline = false;
  await ana.sync();
  const laptop = teacherOn(server.host(), golden.key);
  await laptop.sync();
  expect(laptop.results()).toContain('ana: zebra');
});
