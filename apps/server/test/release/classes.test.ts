import pg from 'pg';
import { expect, test, vi } from 'vitest';
import { testPromises } from '../classes/promises.ts';
import { classAt, TABLES } from '../classes/school.ts';
import { startServer } from '../server.ts';
import { startNginx, startPostgres } from './services.ts';

// The first test may have to install both programs.
vi.setConfig({ testTimeout: 900_000 });

async function onPostgres() {
  const database = await startPostgres();
  const env = { DATABASE_URL: database.url, TRUST_PROXY: '1' };
  const server = await startServer(env);
  async function sql(text: string) {
    const client = new pg.Client(database.url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const lose = () => sql(`truncate ${TABLES.join()}`);
  return { server, url: server.url, sql, lose, files: async () => '', database, env };
}

testPromises(onPostgres);

test('two processes that write one class at once keep one log, with no gap', async () => {
  const place = await onPostgres();
  const second = await startServer(place.env);
  const { teacher, pupils } = await classAt(place, [...'abcdefghijkl']);
  for (const { host } of pupils.slice(6)) host.siteUrl = second.url;
  let isBusy = true;
  const collecting = (async () => {
    while (isBusy) await teacher.sync();
  })();
  await Promise.all(
    pupils.map(async (pupil) => {
      for (let word = 0; word < 8; word++) {
        await pupil.post.handIn(`more ${word}`, { typed: `more ${word}` });
        expect(await pupil.type(`word ${word}`)).toBe('ok');
      }
    }),
  );
  isBusy = false;
  await collecting;
  await expect.poll(() => teacher.sync()).toBe('ok');
  expect(teacher.results()).toHaveLength(192);
  const [{ count, max }] = await place.sql('select count(*)::int, max(seq) from class_log');
  expect([count, max]).toEqual([205, 205]);
});

test('a crash of PostgreSQL loses no tick, and nginx passes the largest recording', async () => {
  const place = await onPostgres();
  const url = await startNginx([place.server, await startServer(place.env)]);
  const { teacher, pupils } = await classAt({ url });
  const voice = await teacher.post.keepRecording(
    Uint8Array.from({ length: 4e6 }, (_, n) => n % 251),
  );
  expect(await teacher.change({ voice })).toBe('ok');
  expect(await pupils[0].type('otter')).toBe('ok');
  place.database.crash();
  expect(await pupils[1].type('badger')).toBe('away');
  place.database.start();
  await expect.poll(() => teacher.sync()).toBe('ok');
  expect(teacher.results()).toEqual(['ana: otter']);
  await expect.poll(async () => (await pupils[1].post.recording(voice))?.length).toBe(4e6);
});
