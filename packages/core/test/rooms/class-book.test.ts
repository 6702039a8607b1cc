import { expect, test } from 'vitest';
import { entered } from '../../src/school/book/entered.ts';
import { device as teacherAt } from '../classes.ts';
import { choicesOf, choose, screenOf } from '../host.ts';
import { connect } from './players.ts';
import { startServer } from './server.ts';
import { device, toPage } from './windows.ts';

async function classRoom() {
  const server = startServer();
  const open = device(server);
  const flow = await open(toPage('classes'));
  await choose(flow, 'new-class');
  await flow.give({ name: '', data: 'Mia Lee\nNoah\nOla' });
  await flow.answer('3B');
  await choose(flow, 'key-kept');
  const { trail } = flow.getSnapshot();
  await choose(flow, 'class-set', 'add-list');
  await flow.give({ name: 'Week 1', data: 'friend\nisland' });
  await choose(flow, 'class-link', 'list-room', { 'room-names': true }, 'open-room');
  const { room } = screenOf(flow);
  const pupils = [];
  for (const name of ['Mia', 'Zed']) {
    const pupil = connect(server, room.getSnapshot().code);
    await pupil.hello();
    await pupil.send({ type: 'name', name });
    pupils.push(pupil);
  }
  await room.command('start', '');
  for (const pupil of pupils) {
    await pupil.look();
    await pupil.play({ type: 'spell', word: 'nope' });
  }
  await room.look();
  const { book, journal } = teacherAt(open.host, trail.at(-1).id);
  await expect.poll(book).toEqual({ 'Mia Lee': ['started 0/1'], Noah: ['-'], Ola: ['-'] });

  return { open, flow, room, pupils, trail, book, journal };
}

test('a room that is opened for a class fills its book, also after the teacher has left it', async () => {
  const { open, flow, pupils, trail, book, journal } = await classRoom();
  await flow.close();
  for (const word of ['nope', 'nope', 'nope']) await pupils[0].play({ type: 'spell', word });
  const later = await open({ to: 'trail', trail });
  await expect.poll(book).toMatchObject({ 'Mia Lee': ['done 0/2'] });
  expect(choicesOf(later)).toContain('unmatched');
  expect(await entered.read(journal, trail.at(-1).id)).toHaveLength(1);
});

test('a player who is put out of the room leaves the book, whoever they claimed to be', async () => {
  const { room, book } = await classRoom();
  expect(await room.command('remove', 'Mia')).toBeUndefined();
  await expect.poll(book).toMatchObject({ 'Mia Lee': ['-'] });
});
