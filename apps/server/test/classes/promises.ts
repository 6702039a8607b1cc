// What docs/privacy.md promises, as tests that are run on each kind of database.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { toBody, toPlain } from '../../../../packages/core/src/school/postbox/envelope.ts';
import * as keys from '../../../../packages/core/src/school/postbox/keys.ts';
import { classAt, keysOfCard, keysOfClass, pupilOn, TABLES } from './school.ts';

const DAY = 86_400_000;
const ID = 'a'.repeat(32);

const rowsIn = async (place, tables = TABLES) =>
  (await Promise.all(tables.map((table) => place.sql(`select * from ${table}`)))).flat();

/** A text as it is, in hexadecimal, and in base64 at each of the three places where it can begin. */
const disguises = (text: string) => [
  text,
  Buffer.from(text).toString('hex'),
  ...['', 'x', 'xx'].map((before) => btoa(before + text).slice(4, -4)),
];

export function testPromises(start) {
  test('the database, the log and the traffic hold no name, word, answer, recording or key', async () => {
    const place = await start();
    const secrets = ['Philippa Oyelaran', 'accommodation', 'acomodashun!', 'the voice of Ms Reed'];
    const { teacher, pupils, traffic, newLaptop } = await classAt(place, [secrets[0]]);
    const [pupil] = pupils;
    const voice = await teacher.post.keepRecording(Buffer.from(secrets[3]));
    await teacher.change({ set: secrets[1] }, { voice });
    await pupil.type(secrets[2]);
    expect(Buffer.from(await pupil.post.recording(voice)).toString()).toBe(secrets[3]);
    expect((await newLaptop()).results()).toEqual([`${secrets[0]}: ${secrets[2]}`]);

    const kept = [JSON.stringify(await rowsIn(place)), await place.files()].join();
    expect(kept).toContain(pupil.card.id);
    const seen = [kept, place.server.output(), ...traffic].join();
    for (const secret of [...secrets, teacher.key, pupil.card.code, voice.slice(32)])
      for (const form of disguises(secret)) expect(seen.includes(form), form).toBe(false);
    for (const { token } of [keysOfClass(teacher.key), keysOfCard(pupil.card)])
      expect(kept.includes(token)).toBe(false);
    expect(place.server.output().trim().split('\n')).toHaveLength(1);
  });

  test('a pupil’s link cannot set work, collect, delete, read another’s or hand in as another', async () => {
    const place = await start();
    const { teacher, pupils, ask } = await classAt(place);
    const [ana, ben] = pupils;
    await ben.type('badger');
    const own = keysOfCard(ana.card);
    const before = await rowsIn(place);
    const desks = [{ card: ben.card.id, tag: '', body: '' }];
    const everything = { add: [], entries: [], desks, parcels: [{ id: ID, body: '1.AAAA' }] };
    for (const name of ['open', 'collect', 'publish', 'list', 'put', 'drop', 'remove'])
      expect(await ask(name, own.token, everything)).toEqual({ status: 403, trouble: 'unknown' });
    expect((await ask('visit', ben.card.id.repeat(2), { add: [] })).status).toBe(403);
    expect((await ask('visit', own.token, { add: [], card: ben.card.id })).answer.entries).toEqual(
      [],
    );
    expect(await rowsIn(place)).toEqual(before);

    // With the database in her hands too, she can file a hand-in under his card, but not sign it.
    const plain = toPlain({ work: { typed: 'rude' } });
    const { publicKey } = keysOfClass(teacher.key).pair();
    const body = toBody(keys.sealHandIn(own, publicKey, plain, ana.host.random));
    const id = keys.macOf(own.macKey, plain);
    await ask('visit', own.token, { add: [{ id, body, note: '', card: ben.card.id }] });
    expect(await place.sql(`select card from class_log where id = '${id}'`)).toEqual([
      { card: ana.card.id },
    ]);
    await place.sql(`update class_log set card = '${ben.card.id}' where id = '${id}'`);
    await teacher.sync();
    expect([teacher.results(), teacher.problems()]).toEqual([['ben: badger'], ['ben: forged']]);
    const bodies = (await rowsIn(place)).flatMap((row) => [row.body, row.note]).filter(Boolean);
    const opens = (key) => (text) => {
      try {
        return keys.decrypt(key, Buffer.from(text.slice(2), 'base64'));
      } catch {
        return false;
      }
    };
    expect([own.deskKey, own.noteKey].map((key) => bodies.filter(opens(key)).length)).toEqual([
      1, 0,
    ]);
  });

  test('a replaced card is refused everything', async () => {
    const place = await start();
    const { teacher, pupils, ask, device } = await classAt(place);
    await teacher.change({ end: 'ana' }, { card: 'ana again' }, { set: 'week 2' });
    expect([await pupils[0].type('otter'), await pupils[0].work()]).toEqual(['ended', ['week 1']]);
    const ids = (await place.sql('select id from class_parcels')).map(({ id }) => id);
    expect((await ask('fetch', keysOfCard(pupils[0].card).token, { ids })).trouble).toBe('ended');
    // A laptop that is behind cannot undo that.
    const desks = [{ card: pupils[0].card.id, tag: ID, body: '1.AAAA' }];
    const [after] = await place.sql('select seq, stamp from class_log where seq = 3');
    expect((await ask('publish', keysOfClass(teacher.key).token, { after, desks })).status).toBe(
      200,
    );
    expect(await pupils[0].sync()).toBe('ended');
    const again = await pupilOn(device(), teacher.key, 'ana again');
    expect([await again.sync(), await again.work()]).toEqual(['ok', ['week 1', 'week 2']]);
  });

  test('a server that is killed again and again loses nothing that it acknowledged, and doubles nothing', async () => {
    const place = await start();
    const { teacher, pupils } = await classAt(place, ['a', 'b', 'c', 'd', 'e', 'f']);
    const acknowledged = new Set();
    let [isUp, typed] = [true, 0];
    for (const wait of [30, 70, 110]) {
      isUp = true;
      const before = acknowledged.size;
      const working = pupils.map(async (pupil) => {
        while (isUp) {
          const word = `word ${typed++}`;
          if ((await pupil.type(word)) === 'ok') acknowledged.add(word);
        }
      });
      await expect.poll(() => acknowledged.size, { interval: 5 }).toBeGreaterThan(before);
      await sleep(wait);
      await place.server.stop();
      isUp = false;
      await Promise.all(working);
      await place.server.start();
      // No pupil has sent anything again yet.
      await teacher.sync();
      const words = teacher.results().map((result) => result.slice(3));
      expect(words).toEqual(expect.arrayContaining([...acknowledged]));
    }
    for (const device of [...pupils, teacher]) expect(await device.sync()).toBe('ok');
    expect(teacher.results()).toHaveLength(typed);
    expect(await place.sql(`select id from class_log where card <> ''`)).toHaveLength(typed);
  });

  test('after a week away and a lost database, devices refill the server, and a stranger cannot', async () => {
    const place = await start();
    const { teacher, pupils, newLaptop, ask } = await classAt(place, ['ana', 'ben', 'cy']);
    const [ana, ben, cy] = pupils;
    await ben.type('badger');
    await teacher.change({ end: 'cy' });
    await ana.type('otter');
    await place.server.stop();
    for (const { host } of [ana, teacher]) host.clock.advance(7 * DAY);
    expect([await ana.type('zebra'), await teacher.change({ set: 'week 2' })]).toEqual([
      'away',
      'away',
    ]);
    await place.server.start();
    await place.lose();
    for (const token of [ID + ID, keysOfCard(cy.card).token])
      expect((await ask('open', token)).status).toBe(403);
    expect([await ana.sync(), await rowsIn(place)]).toEqual(['unknown', []]);
    expect([await teacher.sync(), await ana.sync(), await cy.type('x')]).toEqual([
      'ok',
      'ok',
      'ended',
    ]);
    expect((await newLaptop()).results()).toEqual(['ana: otter', 'ana: zebra', 'ben: badger']);
    expect(await ana.work()).toEqual(['week 1', 'week 2']);
  });

  test('two laptops edit the class, one of them offline, and both changes are kept', async () => {
    const { teacher, pupils, newLaptop } = await classAt(await start());
    const laptop = await newLaptop();
    laptop.host.isOffline = true;
    await laptop.change({ set: 'week 3' });
    laptop.host.isOffline = false;
    await Promise.all([teacher.change({ set: 'week 2' }), laptop.sync()]);
    await pupils[0].sync();
    expect(await pupils[0].work()).toEqual(['week 1', 'week 2', 'week 3']);
  });

  test('a hand-in that is damaged or too new is named, and the rest open, however long the log', async () => {
    const place = await start();
    const { teacher, pupils } = await classAt(place);
    const [ana, ben] = pupils;
    await ana.type('damaged');
    await ben.type('newer');
    await place.sql(`update class_log set body = 'ÿ' where card = '${ana.card.id}'`);
    await place.sql(`update class_log set body = '2.AAAA' where card = '${ben.card.id}'`);
    for (const letter of 'abc') await ana.post.handIn(letter, { typed: letter.repeat(200_000) });
    await ana.sync();
    expect(await teacher.sync()).toBe('ok');
    expect(teacher.problems()).toEqual(['ana: damaged', 'ben: newer']);
    expect(teacher.results()).toHaveLength(3);
  });

  test('a damaged hand-in is sent again, and an erased pupil’s leave the database', async () => {
    const place = await start();
    const { teacher, pupils, newLaptop } = await classAt(place);
    const [ana, ben] = pupils;
    await ana.type('otter');
    await ben.type('badger');
    await place.sql(`update class_log set body = '1.AAAA' where card = '${ana.card.id}'`);
    const [{ body, note }] = await place.sql(
      `select * from class_log where card = '${ben.card.id}'`,
    );
    teacher.ledger.erased = async () => ({ cards: ['ben'], covers: () => false });
    expect([await teacher.change({ end: 'ben' }), await ana.sync()]).toEqual(['ok', 'ok']);
    const laptop = await newLaptop();
    expect([laptop.results(), laptop.problems()]).toEqual([['ana: otter'], []]);
    const kept = JSON.stringify(await rowsIn(place)) + (await place.files());
    expect([body, note].filter((text) => kept.includes(text.slice(0, 40)))).toEqual([]);
  });

  test('deleting a class leaves only its id, and touches no other class', async () => {
    const place = await start();
    const other = await classAt(place);
    const before = await rowsIn(place, TABLES.slice(1));
    const { teacher, pupils, newLaptop } = await classAt(place);
    await pupils[0].type('otter');
    const laptop = await newLaptop();
    expect(await teacher.post.remove()).toBe('ok');
    expect([await laptop.change({ set: 'late' }), await pupils[0].sync()]).toEqual([
      'deleted',
      'deleted',
    ]);
    expect(await rowsIn(place, TABLES.slice(1))).toEqual(before);
    expect(await other.pupils[0].type('otter')).toBe('ok');
  });

  test('a class that is unused for 400 days is deleted from the server, and stays in the book', async () => {
    const place = await start();
    const [old, young, used] = [await classAt(place), await classAt(place), await classAt(place)];
    const idOf = ({ pupils }) => pupils[0].card.classId;
    const age = (one, days) =>
      place.sql(
        `update classes set used_at = used_at - ${days * DAY} where class = '${idOf(one)}'`,
      );
    await old.pupils[0].type('otter');
    await old.teacher.sync();
    for (const one of [old, young, used]) await age(one, 399);
    // Looking for work is not use, and handing in is.
    await Promise.all([old.pupils[0].sync(), used.pupils[0].type('otter')]);
    for (const one of [old, used]) await age(one, 1);
    await place.server.stop();
    await place.server.start();
    old.teacher.host.clock.advance(400 * DAY);
    expect([await old.teacher.sync(), old.teacher.results()]).toEqual(['expired', ['ana: otter']]);
    const left = new Set((await rowsIn(place)).map((row) => row.class));
    expect(left).toEqual(new Set([young, used].map(idOf)));
  });
}
