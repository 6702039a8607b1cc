import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { idOf } from '../../../../packages/core/src/school/postbox/keys.ts';
import { limitVisitors } from '../../src/classes/limits.ts';
import { classAt, keysOfCard, keysOfClass, onSqlite, post, teacherOn } from './school.ts';

const ID = 'a'.repeat(32);

async function many(count: number, ask: (index: number) => Promise<{ status: number }>) {
  const statuses: Record<number, number> = {};
  let next = 0;
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      while (next < count) {
        const { status } = await ask(next++);
        statuses[status] = (statuses[status] ?? 0) + 1;
      }
    }),
  );
  return statuses;
}

test('a post over the limit is refused by its length, before any of it is read', async () => {
  const { url } = await onSqlite();
  const headers = { 'Content-Type': 'application/json', 'Content-Length': 1_000_001 };
  const asking = request(`${url}api/classes/put`, { method: 'POST', headers });
  asking.on('error', () => undefined).flushHeaders();
  const [response] = await once(asking, 'response');
  expect(response.statusCode).toBe(413);
  asking.destroy();
});

test('what is too large or malformed is refused, keeps nothing, and is not logged', async () => {
  const place = await onSqlite();
  const { teacher, pupils, ask } = await classAt(place);
  const [{ token }, card] = [keysOfClass(teacher.key), keysOfCard(pupils[0].card).token];
  const entry = (body) => ({ id: ID, body, note: '' });
  const answers = [
    await ask('visit', card, { add: [entry('A'.repeat(345_001))] }),
    await ask('visit', card, { add: Array(101).fill(entry('A')) }),
    await ask('put', token, { parcels: [entry('A'.repeat(700_001))] }),
    await ask('visit', card, { add: [entry('Ana \u0000')] }),
    await ask('visit', card, { add: [], after: { seq: 2 ** 40, stamp: ID } }),
    await ask('visit', card, { add: [], protocol: 2 }),
    await ask('constructor', token),
  ];
  expect(answers.map(({ status }) => status)).toEqual([413, 413, 413, 400, 400, 400, 400]);
  for (const body of ['', '{', 'null', '[]'])
    expect((await post(`${place.url}api/classes/visit`, body)).status).toBe(400);
  expect(await place.sql(`select 1 from class_log where card <> ''`)).toEqual([]);
  expect(place.server.output().trim().split('\n')).toHaveLength(1);
});

test('a card that floods or fills up is refused, and others at its address are not', async () => {
  const place = await onSqlite();
  const { teacher, pupils, ask } = await classAt(place, ['ana', 'ben', 'cy']);
  const [ana, ben, cy] = pupils;
  const { token } = keysOfCard(ana.card);
  // She has fetched her work already, which was one request.
  expect(await many(620, () => ask('visit', token, { add: [] }))).toEqual({ 200: 599, 429: 21 });
  await ben.type('badger');
  await place.sql(`update class_log set size = 8000000 where card = '${ben.card.id}'`);
  expect([await ana.type('a'), await ben.type('b'), await cy.type('c')]).toEqual([
    'busy',
    'full',
    'ok',
  ]);
  expect(await teacher.change({ set: 'week 2' })).toBe('ok');
});

test('a class that is full can still end a card', async () => {
  const place = await onSqlite();
  const { teacher, pupils } = await classAt(place);
  await place.sql('update class_parcels set size = 200000000');
  expect([await teacher.change({ end: 'ana' }), await pupils[0].sync()]).toEqual(['full', 'ended']);
});

test('an address makes 200 classes an hour, and the classes that it has go on', async () => {
  const { teacher, ask } = await classAt(await onSqlite());
  const tokenOf = (index) => index.toString(16).padStart(64, '0');
  const open = (index) => ask('open', tokenOf(index), { class: idOf(tokenOf(index)) });
  expect(await many(205, open)).toEqual({ 200: 199, 429: 6 });
  expect(await teacher.change({ set: 'week 2' })).toBe('ok');
});

test('a flood of made-up tokens shuts out neither a card that is known nor another address', async () => {
  const visitorAt = limitVisitors(async () => undefined);
  const [school, home] = [visitorAt('school'), visitorAt('home')];
  await school.recognise('ana');
  for (let index = 0; index < 6000; index++) expect(await school.mayAsk(`${index}`)).toBe(true);
  const asked = [school.mayAsk('another'), school.mayAsk('ana'), home.mayAsk('another')];
  expect(await Promise.all(asked)).toEqual([false, true, true]);
  expect([await school.mayWrite('teacher', 1e9 + 1), await school.mayWrite('card', 1)]).toEqual([
    false,
    true,
  ]);
});

test('with a passphrase, only those who have it make classes', async () => {
  const place = await onSqlite({ PARLOUR_HOST_KEY: 'open sesame' });
  const { teacher, pupils, device } = await classAt(place);
  expect([await teacher.sync(), await teacher.sync({ passphrase: 'sesame' })]).toEqual([
    'key-needed',
    'wrong-key',
  ]);
  expect(await teacher.sync({ passphrase: 'open sesame' })).toBe('ok');
  expect(await pupils[0].type('otter')).toBe('ok');
  expect(await teacherOn({ ...device(), hostKey: 'open sesame' }).sync()).toBe('ok');
});
