import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { testPromises } from './promises.ts';
import { classAt, onSqlite, TABLES } from './school.ts';

testPromises(onSqlite);

test('a deleted class is in none of SQLite’s files', async () => {
  const place = await onSqlite();
  const { teacher, pupils } = await classAt(place);
  await pupils[0].type('otter');
  expect(await place.files()).toContain(pupils[0].card.id);
  await teacher.post.remove();
  expect((await place.files()).includes(pupils[0].card.id)).toBe(false);
});

test('a deletion that a crash cut short is finished at the next start', async () => {
  const place = await onSqlite();
  await classAt(place);
  await place.server.stop();
  await place.sql('update classes set is_deleted = 1');
  await place.server.start();
  for (const table of TABLES.slice(1))
    expect(await place.sql(`select 1 from ${table}`)).toEqual([]);
});

test('a database from before there were classes is migrated', async () => {
  const place = await onSqlite();
  await place.server.stop();
  for (const table of TABLES) await place.sql(`drop table ${table}`);
  await place.sql(`delete from kysely_migration where name <> '001-room-log'`);
  await place.server.start();
  expect(await (await classAt(place)).pupils[0].type('otter')).toBe('ok');
});

test.runIf(process.platform === 'linux')(
  'on a full disk there is no tick until it has room',
  async () => {
    const place = await onSqlite();
    const [ana] = (await classAt(place)).pupils;
    const limit = (size) =>
      execFileSync('prlimit', [`--pid=${place.server.pid()}`, `--fsize=${size}`]);
    limit('1:unlimited');
    expect([await ana.type('otter'), await ana.ticks()]).toEqual(['away', { otter: false }]);
    limit('unlimited');
    await expect.poll(() => ana.sync()).toBe('ok');
    expect(await ana.ticks()).toEqual({ otter: true });
    expect(place.server.output()).not.toContain('A request failed');
  },
);
