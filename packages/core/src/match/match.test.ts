import { expect, test } from 'vitest';
import {
  choose,
  frameOf,
  matchOf,
  screenOf,
  start,
  storedRecords,
  testHost,
  type,
} from '../../test/host.ts';
import { MAX_MOVES, referee } from '../engine/referee.ts';
import { verify } from '../engine/replay.ts';
import { memoryStore } from '../storage/memory-store.ts';

const otter = { options: { word: 'otter' } };

async function simon(host = testHost()) {
  const flow = await start(host, 'simon', { seed: '1' });
  await matchOf(flow).play({ type: 'start' });
  return { host, flow, match: matchOf(flow) };
}

test('a store that cannot hand a move over has saved it before it is shown', async () => {
  const store = memoryStore();
  let release;
  let gate = Promise.resolve();
  const host = testHost({
    store: { ...store, update: (...args) => gate.then(() => store.update(...args)) },
  });
  const flow = await start(host, 'hangman', otter);
  gate = new Promise((resolve) => (release = resolve));
  const played = matchOf(flow).type('t');
  await new Promise((resolve) => setImmediate(resolve));
  expect(frameOf(flow).view.pattern.join('')).toBe('_____');
  release();
  await played;
  expect(frameOf(flow).view.pattern.join('')).toBe('_tt__');
});

test('moves made without waiting keep their order', async () => {
  const host = testHost();
  const flow = await start(host, 'hangman', otter);
  await Promise.all([...'tzo'].map(matchOf(flow).type));
  const [{ moves }] = await storedRecords(host);
  expect(moves.map(({ move }) => move.letter)).toEqual(['t', 'z', 'o']);
});

test('a refusal is not recorded, and nothing can be played after the end', async () => {
  const host = testHost();
  const flow = await start(host, 'hangman', otter);
  await type(flow, '7', 'otter', 'z');
  expect(frameOf(flow)).toMatchObject({ status: 'won', refused: 'over' });
  expect((await storedRecords(host))[0].moves).toHaveLength(1);
});

test('foreseeing a move and the end plays neither', async () => {
  const host = testHost();
  const flow = await start(host, 'hangman', otter);
  const before = frameOf(flow);
  const [moved, ended] = matchOf(flow).foresee();
  expect([moved.view.guesses.length, ended.status]).toEqual([1, 'lost']);
  await matchOf(flow).settled();
  expect(frameOf(flow)).toBe(before);
  await type(flow, 't');
  expect((await storedRecords(host))[0].moves).toHaveLength(1);
});

test('half a move waits for its other half', async () => {
  const flow = await start(testHost(), 'garden', { seed: '1' });
  await type(flow, '3');
  expect(frameOf(flow).view.tiles[2]).toBe('........');
  await type(flow, '4');
  expect(frameOf(flow).view.tiles[2]).toMatch(/^\.{3}[ox]\.{4}$/);
});

test('hints are counted in the record, once for each position', async () => {
  const host = testHost();
  const flow = await start(host, 'garden', { seed: '1' });
  await matchOf(flow).hint();
  await matchOf(flow).hint();
  await type(flow, frameOf(flow).hint.typed);
  expect(frameOf(flow).hint).toBeUndefined();
  await matchOf(flow).hint();
  expect((await storedRecords(host))[0].hints).toBe(2);
});

test('game time stands still until every reason to pause has gone', async () => {
  const { host, match } = await simon();
  match.pause('hidden', true);
  match.pause('suspended', true);
  host.clock.advance(60_000);
  match.pause('hidden', false);
  host.clock.advance(60_000);
  await match.settled();
  expect(match.getSnapshot()).toMatchObject({ status: 'playing', paused: true });
  expect(match.now()).toBe(0);
  match.pause('suspended', false);
  await match.settled();
  host.clock.advance(60_000);
  await match.settled();
  expect(match.getSnapshot().status).toBe('lost');
});

test('a late timer leaves the same record as a punctual one', async () => {
  const moves = async (late) => {
    const { host, match } = await simon();
    host.clock.advance(60_000, late);
    await match.settled();
    return (await storedRecords(host))[0].moves;
  };
  expect(await moves(true)).toEqual(await moves(false));
});

test('the clock stops while the rules are open', async () => {
  const { host, flow, match } = await simon();
  await flow.choose('rules');
  host.clock.advance(60_000);
  await flow.back();
  await match.settled();
  expect(frameOf(flow)).toMatchObject({ status: 'playing', paused: false });
});

test('a slow save takes no time from the tune', async () => {
  const host = testHost();
  const update = async (...args) => {
    await host.store.update(...args);
    host.clock.advance(700);
  };
  const { match } = await simon({ ...host, store: { ...host.store, update } });
  expect([match.now(), match.getSnapshot().view.phase]).toEqual([0, 'watch']);
});

test('a win by the second player is celebrated, listed and shared as a win', async () => {
  const host = testHost();
  const flow = await start(host, 'simon', { seed: '7', options: { players: 2 } });
  await matchOf(flow).play({ type: 'start' });
  host.clock.advance(1500);
  await matchOf(flow).play({ type: 'press', seat: 0, pad: 'red' });
  host.clock.advance(1000);
  await matchOf(flow).settled();
  expect(frameOf(flow)).toMatchObject({ outcome: 'won', view: { winners: [1] } });
  await choose(flow, 'share');
  expect(screenOf(flow).blocks[0].lines[0].values.mark).toBe('🏆');
  await choose(flow, 'back', 'back', 'settings', 'history');
  expect(screenOf(flow).choices[0].detail.values.result).toMatchObject({
    id: 'history.winners',
    values: { players: ['2'] },
  });
});

function withFailingCoach() {
  const host = testHost();
  const coach = { isDown: true };
  const think = (...args) =>
    coach.isDown ? Promise.reject(new Error('offline')) : host.think(...args);
  return { host: { ...host, think }, coach };
}

test('when the computer fails to think, it says so and tries again', async () => {
  const { host, coach } = withFailingCoach();
  const flow = await start(host, 'hangman', { options: { mode: 'reverse' } });
  await type(flow, '5');
  expect(frameOf(flow).refused).toBe('no-reply');
  coach.isDown = false;
  host.clock.advance(2000);
  await matchOf(flow).settled();
  await type(flow, 'no');
  expect(frameOf(flow).refused).toBeUndefined();
});

test('a hint in Sniff stays through flags and other steps, until its tile is opened', async () => {
  const host = testHost();
  const flow = await start(host, 'garden', { seed: '7', options: { mode: 'sniff' } });
  await matchOf(flow).hint();
  const { hint } = frameOf(flow);
  for (const line of ['flag 1 1', 'nonsense', '7 8']) {
    await type(flow, line);
    expect(frameOf(flow).hint).toEqual(hint);
  }
  await matchOf(flow).hint();
  await type(flow, hint.typed);
  expect(frameOf(flow).hint).toBeUndefined();
  expect((await storedRecords(host))[0].hints).toBe(1);
});

test('a hint that cannot load is a message in the game, and is not counted', async () => {
  const { host, coach } = withFailingCoach();
  const flow = await start(host, 'garden');
  await choose(flow, 'hint');
  expect(frameOf(flow).refused).toBe('no-coach');
  coach.isDown = false;
  await choose(flow, 'hint');
  expect((await storedRecords(host))[0].hints).toBe(1);
});

test('a move that a record could not hold is refused with the reason', async () => {
  const host = testHost();
  await start(host, 'hangman', otter);
  const position = await verify((await storedRecords(host))[0]);
  const move = { type: 'resign' };
  expect(referee({ ...position, turn: MAX_MOVES - 1 }, 0, move, 0).refused).toBeUndefined();
  expect(referee({ ...position, turn: MAX_MOVES }, 0, move, 0).refused).toBe('too-many-moves');
  expect(referee(position, 0, move, 2 ** 53).refused).toBe('too-much-time');
});
