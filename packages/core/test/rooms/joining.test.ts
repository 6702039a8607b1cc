import { expect, test } from 'vitest';
import { arrive, choicesOf, choose, dump, frameOf } from '../host.ts';
import { matchOf, pageOf, screenOf, storedRecords, type } from '../host.ts';
import { openRoom, withWord } from './players.ts';
import { startServer } from './server.ts';
import { device, meanwhile, reaches, t, textOf, toPage, toRoom } from './windows.ts';

/** A room with one other player, who keeps its round from ending. */
async function roomOf(switches = {}) {
  const server = startServer();
  const room = await openRoom(server, 1, withWord('owl'), switches);
  return { ...room, server, open: device(server) };
}

async function onBoard() {
  const room = await roomOf();
  await room.start();
  return { ...room, flow: await room.open(toRoom(room.code)) };
}

const patternOf = (flow) => frameOf(flow).view.pattern.join('');
const seatOf = (flow) =>
  screenOf(flow)
    .room.getSnapshot()
    .players.find(({ isYou }) => isYou).seat;
const namesOn = async ({ host }) =>
  Object.entries(await dump(host.store, ['profiles']))
    .flatMap(([key, text]) => (key.endsWith('/profile') ? JSON.parse(text).name : []))
    .sort();

test('moves made with no server are made after a reload, once each and in order', async () => {
  const { server, open, flow } = await onBoard();
  server.stop();
  for (const letter of 'ozw') void matchOf(flow).type(letter);
  const { trail, player } = flow.getSnapshot();
  await meanwhile(server, flow.close());
  const offline = await meanwhile(server, open({ to: 'trail', trail }, { player }));
  expect(textOf(offline)).toContain('room.reconnecting');
  await meanwhile(server, offline.close());

  server.start();
  const again = await meanwhile(server, open({ to: 'trail', trail }, { player }));
  await reaches(server, again, 'play');
  expect(frameOf(again).view.guesses.map(({ text }) => text)).toEqual(['o', 'z', 'w']);
  expect(JSON.stringify(await dump(open.host.store))).not.toContain('"letter');
});

test('while the server is away a choice is refused at once, and Back still works', async () => {
  const { server, flow } = await onBoard();
  server.stop();
  expect(screenOf(flow).room.getSnapshot().trouble).toBeDefined();
  void matchOf(flow).type('o');
  await choose(flow, 'back', 'room-leave', 'yes');
  expect(screenOf(flow).error.id).toBe('room.refused.unreachable');
});

test.each([
  ['won, and then closed', ['owl'], [], true],
  ['lost, and then left', [...'abcdefg'], ['back', 'room-leave', 'yes'], false],
])('a round that is %s while others play is among the player’s games', async (...parts) => {
  const [, guesses, choices, won] = parts;
  const { open, flow } = await onBoard();
  await type(flow, ...guesses);
  await choose(flow, ...choices);
  await flow.close();
  expect(await storedRecords(open.host)).toMatchObject([{ ending: { won } }]);
});

test('a player who is cut off is not told that they gave up, then or later', async () => {
  const { flow, end } = await onBoard();
  await type(flow, 'o');
  await end();
  await screenOf(flow).room.look();
  const { said, conclusion } = frameOf(flow);
  for (const lines of [said, conclusion]) {
    expect(t(lines)).toMatch(/^room.cut-off.*room.answer owl$/);
  }
  await choose(flow, 'again', 'replay', 'last');
  expect(screenOf(flow)).toMatchObject({ steps: 1, frame: { conclusion: [] } });
  await flow.go(toPage('history'));
  expect(t(screenOf(flow).choices[0].detail)).toContain('history.cut-off');
});

test('with First names on, a name is asked for once, and Start does not take the question away', async () => {
  const { server, code, host, open, start } = await roomOf({ names: true });
  const flow = await open(toRoom(code));
  expect(pageOf(flow)).toBe('room-name');
  await start();
  await screenOf(flow).room.look();
  await flow.answer('Mia');
  await reaches(server, flow, 'play');
  expect((await host.look()).players).toContainEqual(expect.objectContaining({ name: 'Mia' }));
});

test('a player who keeps their made-up name is not asked again after a reload', async () => {
  const { server, code, host, open } = await roomOf();
  const flow = await open(toRoom(code));
  await host.send({ type: 'switch', switches: { names: true } });
  await reaches(server, flow, 'room-name');
  await choose(flow, 'skip-name');
  const { trail, player } = flow.getSnapshot();
  expect(pageOf(await open({ to: 'trail', trail }, { player }))).toBe('room-lobby');
});

test.each([
  ['gives a name', (flow) => flow.answer('Ben')],
  ['skips the question', (flow) => choose(flow, 'skip-name')],
])('a second child on the tablet who %s gets a seat and a board of their own', async (_, say) => {
  const { code, open, flow: first } = await onBoard();
  await type(first, 'o');
  const second = await open(toRoom(code));
  expect(pageOf(second)).toBe('pupil');
  expect(screenOf(second).title.id).toBe('room.code');
  await say(second);
  expect([patternOf(second), seatOf(second)]).toEqual(['___', seatOf(first) + 1]);

  const back = await open(toRoom(code));
  const { name } = screenOf(first)
    .room.getSnapshot()
    .players.find(({ isYou }) => isYou);
  await choose(back, screenOf(back).choices.find(({ detail }) => t(detail).includes(t(name))).id);
  expect([patternOf(back), seatOf(back)]).toEqual(['o__', seatOf(first)]);
});

test('a room’s address that is pasted into another tab asks who is playing', async () => {
  const { open, flow } = await onBoard();
  const trail = [{ page: 'menu' }, flow.getSnapshot().trail.at(-1)];
  expect(pageOf(await open({ to: 'trail', trail }))).toBe('pupil');
});

test('a name that is typed for a room renames no player', async () => {
  const { code, open } = await roomOf({ names: true });
  await (await arrive(open.host, { to: 'menu' }, 'Amelia')).close();
  const flow = await open(toRoom(code));
  await choose(flow, choicesOf(flow)[0]);
  expect(screenOf(flow).field.initial).toBe('Amelia');
  await flow.answer('Mia');
  expect(await namesOn(open)).toEqual(['Amelia']);
  const next = await open(toRoom(code));
  expect(t(screenOf(next).choices[0].detail)).toMatch(/room.seat Mia \(/);
});

test('each name given by a flag has a seat of its own, and returns to it', async () => {
  const { code, open } = await roomOf({ names: true });
  const seats = [];
  for (const pupil of ['Ana', 'Ben', 'Ana']) {
    seats.push(seatOf(await open(toRoom(code), { pupil, unattended: true })));
  }
  expect([seats, await namesOn(open)]).toEqual([
    [2, 3, 2],
    ['Ana', 'Ben'],
  ]);
});

test('a name that is asked for late makes way for a round, and is asked for again after it', async () => {
  const { server, code, host, open, start, end } = await roomOf();
  const flow = await open(toRoom(code));
  await host.send({ type: 'switch', switches: { names: true } });
  await reaches(server, flow, 'room-name');
  await start();
  await reaches(server, flow, 'play');
  await end();
  await reaches(server, flow, 'room-name');
});

test('a name from a flag is given once First names is on, and the room stops saying that it cannot be', async () => {
  const { server, code, host, open } = await roomOf();
  const flow = await open(toRoom(code), { pupil: 'Ana' });
  expect(flow.getSnapshot().notices).toMatchObject([{ id: 'room.refused.no-names' }]);
  await host.send({ type: 'switch', switches: { names: true } });
  await server.settle();
  expect(flow.getSnapshot().notices).toEqual([]);
  expect((await host.look()).players).toContainEqual(expect.objectContaining({ name: 'Ana' }));
});
