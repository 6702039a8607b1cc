import { expect, test } from 'vitest';
import { frameOf, matchOf, start, storedRecords, testHost } from '../../../test/host.ts';
import { createLights } from './lights.ts';
import { toysAt } from './scene.ts';

/** Seed 7 opens with yellow. */
async function plugged(request = {}) {
  const host = testHost();
  const flow = await start(host, 'simon', { seed: '7', ...request });
  const match = matchOf(flow);
  const lights = createLights(match, host.clock);
  const drawn = [];
  const leave = lights.subscribe(() => drawn.push(toysAt(frameOf(flow), lights.getSnapshot())[0]));
  async function wait(ms: number) {
    await match.settled();
    host.clock.advance(ms);
    await match.settled();
  }
  return { host, flow, lights, drawn, leave, wait };
}

test('Start twice is one move, and no complaint', async () => {
  const { host, flow, lights, wait } = await plugged();
  lights.start();
  lights.start();
  await wait(0);
  expect(frameOf(flow).refused).toBeUndefined();
  expect((await storedRecords(host))[0].moves).toHaveLength(1);
});

test('a pressed pad lights before its move is saved, and goes dark by itself', async () => {
  const { lights, drawn, wait } = await plugged();
  lights.start();
  await wait(1400);
  lights.press(0, 'yellow');
  expect(drawn.at(-1)).toMatchObject({ lit: 'yellow', steps: 0 });
  await wait(200);
  expect(drawn.at(-1)).toMatchObject({ lit: undefined, turn: 'simon' });
});

test('a screen is not woken while it waits for Start, nor once it has left', async () => {
  const { lights, drawn, leave, wait } = await plugged();
  drawn.length = 0;
  await wait(60_000);
  lights.start();
  leave();
  await wait(60_000);
  expect(drawn).toEqual([]);
});

test('a date’s daily is the same song for good', async () => {
  const { host, lights, wait } = await plugged({ seed: undefined, daily: '2026-03-09' });
  lights.start();
  await wait(0);
  expect((await storedRecords(host))[0].setup).toEqual({
    sequence: 'blue yellow red blue green blue red green yellow yellow'.split(' '),
    players: 1,
    tempo: 'normal',
    limit: 5000,
    typed: false,
  });
});
