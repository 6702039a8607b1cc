import { expect, test } from 'vitest';
import { frameOf, matchOf, start, storedRecords, testHost, type } from '../../test/host.ts';
import { memoryStore } from '../storage/memory-store.ts';

const otter = { options: { word: 'otter' } };

async function simon(host = testHost()) {
  const flow = await start(host, 'simon', { seed: '1' });
  await matchOf(flow).play({ type: 'start' });
  return { host, flow, match: matchOf(flow) };
}

test('a move is shown only after it has been saved', async () => {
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
