import { expect, test } from 'vitest';
import { allHandIns } from '../../src/storage/hand-ins.ts';
import { openJournal } from '../../src/storage/journal.ts';
import { choicesOf, choose, pageOf, screenOf, type } from '../host.ts';
import { connect } from './players.ts';
import { startServer } from './server.ts';
import { device, reaches, rowsOf, t, textOf, toPage, toRoom } from './windows.ts';

const TEST = { game: 'spell', words: { name: 'Week 12.txt', data: 'friend\nisland' } };

async function hosting(request: object, names: string[], list = {}) {
  const server = startServer();
  const open = device(server);
  const { readList } = open.host.content;
  open.host.content.readList = async (source) => ({ ...(await readList(source)), ...list });
  const usual = { to: 'new-room', options: {}, hostPlays: false, switches: { names: true } };
  const flow = await open({ ...usual, ...request });
  const { room } = screenOf(flow);
  const { code } = room.getSnapshot();
  const pupils = [];
  for (const name of names) {
    const pupil = connect(server, code);
    await pupil.hello();
    await pupil.send({ type: 'name', name });
    pupils.push(pupil);
  }
  async function start() {
    expect(await room.command('start', '')).toBeUndefined();
    for (const pupil of pupils) await pupil.look();
  }
  async function grids() {
    await room.look();
    const kept = await allHandIns(openJournal(open.host.store, () => undefined));
    return kept.map((grid) => grid.map(({ handIn }) => handIn));
  }
  return { server, open, flow, room, code, pupils, start, grids };
}

test('pressing the first choice again and again neither ends a round nor wipes a podium', async () => {
  const { server, flow, room, pupils } = await hosting(
    { game: 'hangman', options: { word: 'owl' } },
    ['Mia'],
  );
  async function mash() {
    for (let press = 0; press < 3; press++) await flow.choose(choicesOf(flow)[0]);
    await flow.go({ to: 'trail', trail: flow.getSnapshot().trail.slice(0, 3) });
  }
  await choose(flow, 'start', 'end');
  expect([pageOf(flow), choicesOf(flow)[0]]).toEqual(['confirm', 'back']);
  await flow.back();
  await mash();
  expect(room.getSnapshot().stage).toBe('playing');
  await pupils[0].look();
  await pupils[0].guess('owl');
  await reaches(server, flow, 'room-podium');
  await mash();
  expect(room.getSnapshot()).toMatchObject({ stage: 'results', round: 1 });
  await choose(flow, 'start', 'start');
  expect(room.getSnapshot()).toMatchObject({ stage: 'playing', round: 2 });
});

test('a tap that was on its way when the round ended by itself does nothing', async () => {
  const { server, flow, pupils, start } = await hosting({ game: 'hangman', rounds: 2 }, ['Mia']);
  await start();
  const before = server.clock.now();
  await pupils[0].play({ type: 'resign' });
  await reaches(server, flow, 'room-results');
  expect(flow.admits({ x: 9, y: 9, at: before + 400 })).toBe(false);
  expect(flow.admits({ x: 9, y: 9, at: server.clock.now() + 600 })).toBe(true);
});

test('the podium speaks of the whole series, not of its last round', async () => {
  const hosted = await hosting({ game: 'hangman', rounds: 3 }, ['Mia', 'Ben']);
  const [mia, ben] = hosted.pupils;
  for (const winner of [mia, mia, ben]) {
    await hosted.start();
    await winner.play({ type: 'word', word: hosted.server.dealIn(hosted.code).setup.word });
    await (winner === mia ? ben : mia).play({ type: 'resign' });
    await hosted.room.look();
  }
  expect(rowsOf(hosted.flow)).toEqual(['Mia: winner', 'Ben: wins 1 3']);
});

test('two pupils of one name are told apart, in the grid and by /remove', async () => {
  const { room, pupils, start, grids } = await hosting(TEST, ['Mia', 'Ben']);
  const names = async () => (await grids()).flat().map(({ pupil }) => pupil);
  await start();
  for (const pupil of pupils) await pupil.play({ type: 'pass' });
  expect((await names()).sort()).toEqual(['Ben', 'Mia']);
  await pupils[1].send({ type: 'name', name: 'mia' });
  const [second, first] = (await names()).sort().reverse();
  expect([first, second]).toEqual(
    [/^Mia \(.+\)$/, /^mia \(.+\)$/].map((name) => expect.stringMatching(name)),
  );

  const { message } = await room.command('remove', 'Mia');
  expect(t(message)).toContain(`${first} ${second}`);
  await room.command('remove', second.slice(5, -1));
  expect(await names()).toEqual(['Mia']);
  await room.command('restore', 'Mia');
  expect((await names()).sort()).toEqual([first, second]);
});

test('a list that is played twice makes two grids, each dated, with its language and cues', async () => {
  const list = { lang: 'fr', words: [{ word: 'clé', also: ['clef'] }] };
  const { server, code, pupils, start, grids } = await hosting(TEST, ['Mia'], list);
  for (const dictated of [true, undefined]) {
    await start();
    await pupils[0].play({ type: 'spell', word: 'clef', dictated });
    await grids();
    await server.wait(1000);
  }
  expect(server.dealIn(code).setup.lang).toBe('fr');
  const date = expect.stringMatching(/^\d{4}-/);
  expect(await grids()).toMatchObject([
    [{ lang: 'fr', assignment: { date, number: 2 }, tries: [{ right: true, cue: 'seen' }] }],
    [{ lang: 'fr', assignment: { date }, tries: [{ right: true, cue: 'heard' }] }],
  ]);
});

test('the grid goes on filling after the teacher has left the room’s page', async () => {
  const { server, open, flow, pupils, start } = await hosting(TEST, ['Mia']);
  await start();
  await flow.close();
  await pupils[0].play({ type: 'spell', word: 'nope' });

  const later = await open(toPage('class-results'));
  expect(t(screenOf(later).choices[0].detail)).toContain('assignment.live');
  await choose(
    later,
    choicesOf(later).find((id) => id.startsWith('grid:')),
  );
  expect(textOf(later)).toContain('nope');
  await later.set('sort', 'score');
  await pupils[0].play({ type: 'spell', word: 'again' });
  await server.wait(1000);
  expect(textOf(later)).toContain('again');
  expect(screenOf(later).blocks.find(({ order }) => order).order.by).toBe('score');
  server.stop();
  await server.wait(1000);
  expect(textOf(later)).toContain('room.results-behind');
  server.start();
  await server.wait(1000);
  expect(textOf(later)).not.toContain('room.results-behind');
});

test('a grid that the teacher deletes comes back only with a new answer', async () => {
  const { server, open, flow, room, pupils, start } = await hosting(TEST, ['Mia']);
  await start();
  await pupils[0].play({ type: 'pass' });
  await room.look();
  await choose(flow, 'room-grid', 'sort', 'score');
  expect(flow.getSnapshot().trail.at(-1)).toMatchObject({ page: 'room-grid', sort: 'score' });
  await choose(flow, 'delete-grid', 'delete');
  await flow.close();
  const later = await open(toPage('class-results'));
  const grids = () => choicesOf(later).filter((id) => id.startsWith('grid:'));
  expect(grids()).toEqual([]);
  await pupils[0].play({ type: 'pass' });
  await server.wait(1000);
  expect(grids()).toHaveLength(1);
});

test('a pupil who comes after the test is over is told so, and the host lets them take it', async () => {
  const { server, flow, room, code, start } = await hosting({ ...TEST, switches: {} }, []);
  await connect(server, code).hello();
  await start();
  await room.command('end', '');
  const late = await device(server)(toRoom(code));
  expect(textOf(late)).toContain('room.late');
  await room.look();
  await choose(flow, 'late');
  await reaches(server, late, 'play');
  await type(late, '/pass', '/pass', '/pass', '/pass', '/pass', '/pass');
  await reaches(server, flow, 'room-podium');
  await screenOf(late).room.look();
  await choose(late, 'again', 'replay');
});
