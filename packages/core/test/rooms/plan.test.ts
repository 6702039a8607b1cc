import { expect, test } from 'vitest';
import { unfolded } from '../../src/shell/choice-numbers.ts';
import { choose, screenOf, set } from '../host.ts';
import { connect } from './players.ts';
import { startServer } from './server.ts';
import { device, reaches, toPage } from './windows.ts';

const shownOn = (flow) => unfolded(screenOf(flow).choices).map(({ id }) => id);
const rowOn = (flow, id) => screenOf(flow).choices.find((choice) => choice.id === id);

async function planning(game: string) {
  const server = startServer();
  const flow = await device(server)(toPage('rooms'), { guest: true });
  await server.settle();
  await choose(flow, 'host-room', game);
  return { server, flow };
}

test.each([
  ['hangman', 'option:category'],
  ['garden', 'option:mode'],
  ['simon', 'option:levels'],
  ['legend', 'option:hero'],
  ['spell', 'option:category'],
])('a plan for %s shows one action and four settings, and folds the rest', async (game, first) => {
  const { flow } = await planning(game);
  expect(shownOn(flow)).toEqual([
    'open-room',
    'room-mode',
    first,
    'rounds',
    'host-plays',
    'fold',
    'back',
  ]);
});

test('a room opens with what was set, folded or not', async () => {
  const { server, flow } = await planning('hangman');
  await set(flow, { rounds: 7, 'option:difficulty': 'hard', 'room-names': true });
  await choose(flow, 'open-room');
  await reaches(server, flow, 'room-lobby');
  expect(JSON.stringify(screenOf(flow).blocks)).toContain('hangman.option.difficulty.hard');
  expect(JSON.stringify(screenOf(flow).blocks)).not.toContain('hangman.option.mode');
  const { room } = await connect(server, screenOf(flow).room.getSnapshot().code).hello();
  expect(room).toMatchObject({
    rounds: 7,
    options: { difficulty: 'hard' },
    switches: { names: true },
  });
});

test('rounds that were refused keep the room shut until they are mended', async () => {
  const { server, flow } = await planning('garden');
  await set(flow, { rounds: 25, 'room-names': true });
  await flow.choose('open-room');
  expect(screenOf(flow)).toMatchObject({ id: 'room-plan', error: { id: 'form.refused.number' } });
  expect(rowOn(flow, 'rounds').refused).toBe('25');
  await choose(flow, { rounds: 5 }, 'open-room');
  await reaches(server, flow, 'room-lobby');
});

test('a plan says that it hosts, and keeps each game’s rounds', async () => {
  const { flow } = await planning('garden');
  expect(screenOf(flow).title.values.label.id).toBe('choice.host-room');
  await choose(flow, { rounds: 9 }, 'back', 'hangman');
  expect(rowOn(flow, 'rounds').control.value).not.toBe(9);
  await choose(flow, 'back', 'garden');
  expect(rowOn(flow, 'rounds').control.value).toBe(9);
});

test('a lobby names the options of the game that the host changes to', async () => {
  const { server, flow } = await planning('hangman');
  await choose(flow, 'open-room');
  await reaches(server, flow, 'room-lobby');
  const invitation = screenOf(flow).room.getSnapshot().code;
  const pupil = await device(server)({ to: 'room', invitation }, { guest: true });
  await reaches(server, pupil, 'room-lobby');
  await choose(flow, 'room-game', 'garden', { 'option:difficulty': 'hard' }, 'use-plan');
  await server.settle();
  await expect
    .poll(() => JSON.stringify(screenOf(pupil).blocks))
    .toContain('garden.option.difficulty.hard');
});

test('a hero that was picked can be left to chance again', async () => {
  const { flow } = await planning('legend');
  await set(flow, { 'option:hero': 'wizard' });
  expect(rowOn(flow, 'option:hero').value.id).toBe('legend.option.hero.wizard');
  await set(flow, { 'option:hero': 'unanswered' });
  expect(rowOn(flow, 'option:hero').value.id).toBe('room.surprise');
});
