import { expect, test } from 'vitest';
import { entered } from '../../src/school/book/entered.ts';
import { newCard } from '../../src/school/class/pupils.ts';
import { cardsOf } from '../../src/school/teacher/key.ts';
import { syncClass } from '../../src/school/teacher/sync.ts';
import { allHandIns } from '../../src/storage/hand-ins.ts';
import { device as teacherAt } from '../classes.ts';
import { choicesOf, choose, DAY, screenOf } from '../host.ts';
import { testPostbox } from '../postbox.ts';
import { connect } from './players.ts';
import { startServer } from './server.ts';
import { device, reaches, t, textOf, toPage, toRoom } from './windows.ts';

const FROM_THE_CLASS = ['class-link', 'list-room', { 'room-names': true }, 'open-room'];

async function classRoom(wayIn = FROM_THE_CLASS, daysAhead = 0) {
  const [server, { reach }] = [startServer(), testPostbox()];
  const date = () => new Date(server.clock.date().getTime() + daysAhead * DAY);
  const open = device(server, 'web', { ...reach, clock: { ...server.clock, date } });
  const flow = await open(toPage('classes'));
  await choose(flow, 'new-class');
  await flow.give({ name: '', data: 'Mia Lee\nNoah\nOla' });
  await flow.answer('3B');
  await choose(flow, 'key-kept');
  const { trail } = flow.getSnapshot();
  const teacher = teacherAt(open.host, trail.at(-1).id);
  await syncClass(open.host, teacher.journal, trail.at(-1).id);
  const cards = await cardsOf(teacher.journal, await teacher.load());
  if (wayIn === FROM_THE_CLASS) await choose(flow, 'class-set', 'add-list');
  else await flow.go(toPage('add-list'));
  await flow.give({ name: 'Week 1', data: 'friend\nisland' });
  await choose(flow, ...wayIn);
  const { room } = screenOf(flow);
  const { code } = room.getSnapshot();

  async function stranger(name) {
    const pupil = connect(server, code);
    await pupil.hello();
    await pupil.send({ type: 'name', name });
    return pupil;
  }
  /** Opens a card on a device of its own, and then joins the room. */
  async function holder(name, medium = 'web') {
    const card = cards.find(({ pupil }) => pupil.name === name).code;
    const own = await device(server, medium, reach)({ to: 'code', code: card });
    await choose(own, 'thats-me');
    await own.go(toRoom(code));
    await choose(own, choicesOf(own)[0]);
    if (screenOf(own).field) await choose(own, 'back');
    return own;
  }
  async function start(...strangers) {
    await room.command('start', '');
    await server.settle();
    for (const pupil of strangers) {
      await pupil.look();
      await pupil.play({ type: 'spell', word: 'nope' });
    }
    await room.look();
  }
  async function answer(own, move = { type: 'spell', word: 'nope' }) {
    await reaches(server, own, 'play');
    await own.getSnapshot().screen.match.play(move);
    await server.settle();
    await room.look();
  }
  return { ...teacher, server, open, flow, room, trail, stranger, holder, start, answer };
}

test.each(['web', 'terminal'])(
  'a card puts answers on its own row, with no name: %s',
  async (medium) => {
    const { server, flow, holder, start, answer, book } = await classRoom();
    const mia = await holder('Mia Lee', medium);
    await start();
    await answer(mia);
    expect(await book()).toEqual({ 'Mia Lee': ['started 0/1'], Noah: ['-'], Ola: ['-'] });
    expect(JSON.stringify(server.rows) + textOf(flow)).not.toContain('Mia');
  },
);

test('a card finds the book of a room that was not opened from the class', async () => {
  const { holder, start, answer, book } = await classRoom(['list-room', 'open-room']);
  const noah = await holder('Noah');
  await start();
  await answer(noah, { type: 'letter', letter: 'z' });
  expect((await book()).Noah).toEqual(['started 0/0']);
});

test('nobody passes as a classmate by their name, their proof or their old card', async () => {
  const { server, host, change, pupil, holder, stranger, start, answer, book } = await classRoom();
  const [mia, lost] = [await holder('Mia Lee'), await holder('Ola')];
  await change(newCard(host, await pupil('Ola')));
  await server.settle();
  const entries = server.rows.flatMap(({ entries }) => JSON.parse(entries));
  const [named, copying] = [await stranger('Noah'), await stranger('Zed')];
  await copying.send({ type: 'prove', proofs: entries.find(({ proofs }) => proofs).proofs });
  await start(named, copying);
  await answer(lost);
  expect(await book()).toEqual({ 'Mia Lee': ['-'], Noah: ['-'], Ola: ['-'] });
  await answer(mia);
  expect((await book())['Mia Lee']).toEqual(['started 0/1']);
});

test('a card holder who types their first name is offered their own player', async () => {
  const { room, holder } = await classRoom();
  const mia = await holder('Mia Lee');
  await mia.go(toRoom(room.getSnapshot().code));
  await mia.answer('mia');
  expect(screenOf(mia)).toMatchObject({ id: 'same-name', title: { values: { name: 'Mia Lee' } } });
});

test('a room without a list is told of no card', async () => {
  const { server, open, holder } = await classRoom();
  const mia = await holder('Mia Lee');
  const game = { game: 'hangman', options: {}, hostPlays: false, switches: {} };
  const { code } = screenOf(await open({ to: 'new-room', ...game })).room.getSnapshot();
  await mia.go(toRoom(code));
  await choose(mia, choicesOf(mia)[0]);
  await server.settle();
  const log = JSON.stringify(server.rows.filter((row) => row.code === code));
  expect([log.match(/joined/g).length, log.includes('proved')]).toEqual([2, false]);
});

test('a typed name is offered as a match, and the row then fills after the teacher has left', async () => {
  const { open, flow, stranger, start, trail, book, journal } = await classRoom();
  const mia = await stranger('Mia');
  await start(mia);
  await flow.close();
  const later = await open({ to: 'trail', trail });
  await choose(later, 'unmatched', 'file-grid');
  await later.close();
  for (const word of ['nope', 'nope', 'nope']) await mia.play({ type: 'spell', word });
  await open({ to: 'trail', trail });
  await expect.poll(book).toMatchObject({ 'Mia Lee': ['done 0/2'] });
  expect(await entered.read(journal, trail.at(-1).id)).toHaveLength(1);
});

test('a player who is put out of the room leaves the book', async () => {
  const { room, holder, start, answer, book } = await classRoom();
  const mia = await holder('Mia Lee');
  await start();
  await answer(mia);
  expect((await book())['Mia Lee']).toEqual(['started 0/1']);
  expect(await room.command('remove', t(room.getSnapshot().players[0].name))).toBeUndefined();
  await expect.poll(book).toMatchObject({ 'Mia Lee': ['-'] });
});

test('those with no card are asked about first', async () => {
  const { open, flow, holder, stranger, start, answer, trail } = await classRoom();
  const holders = [await holder('Mia Lee'), await holder('Noah')];
  const zed = await stranger('Zed');
  await start();
  for (const own of holders) await answer(own);
  await zed.look();
  await zed.play({ type: 'spell', word: 'nope' });
  await screenOf(flow).room.look();
  await flow.close();
  const later = await open({ to: 'trail', trail });
  await choose(later, 'unmatched');
  const rows = screenOf(later).choices.filter(({ control }) => control);
  expect(rows.map(({ control }) => control.value !== '')).toEqual([false, true, true]);
});

test('a room that is still open does not bring back a pupil who was erased', async () => {
  const { open, flow, holder, start, answer, trail, journal, book } = await classRoom();
  const [mia, noah] = [await holder('Mia Lee'), await holder('Noah')];
  await start();
  await answer(mia);
  await flow.close();
  const later = await open({ to: 'trail', trail });
  const named = (text) => screenOf(later).choices.find(({ label }) => t(label).includes(text)).id;
  await choose(later, named('Mia Lee'), 'remove-pupil', 'class-pupils');
  await choose(
    later,
    choicesOf(later).find((id) => id.startsWith('erase')),
    'confirm',
  );
  await later.close();
  expect(await allHandIns(journal)).toEqual([]);
  await noah.getSnapshot().screen.match.play({ type: 'spell', word: 'nope' });
  await open({ to: 'trail', trail });
  await expect.poll(book).toMatchObject({ Noah: ['started 0/1'] });
  expect((await allHandIns(journal)).flat()).toHaveLength(1);
});

test('a class’s room finds its book though the server has another date', async () => {
  const { stranger, start, load } = await classRoom(FROM_THE_CLASS, 3);
  await start(await stranger('Zed'));
  expect((await load()).work).toMatchObject([{ isLive: true }]);
});
