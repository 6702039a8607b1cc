import { expect, test } from 'vitest';
import {
  arrive,
  choicesOf,
  choose,
  dump,
  flakyStore,
  noticesOf,
  pageOf,
  screenOf,
  testHost,
  type,
} from '../../test/host.ts';
import { exportAll } from '../tasks.ts';

async function withGame(host = testHost()) {
  const flow = await arrive(host);
  await choose(flow, 'garden', 'play');
  await type(flow, '1 1');
  await host.store.update('damaged/profiles-first-seen-abc', () => 'Ana’s');
  await host.store.update('damaged/profiles-other-seen-abc', () => 'Ben’s');
  return { host, flow };
}

async function remove(host) {
  const flow = await arrive(host);
  await choose(flow, 'settings', 'players', 'delete-player', 'delete');
  return flow;
}

test('deleting a player takes their damaged files, and nobody else’s', async () => {
  const { host } = await withGame();
  await remove(host);
  const left = JSON.stringify(await dump(host.store));
  expect(left).not.toMatch(/Ana|garden/);
  expect(left).toContain('Ben’s');
});

test('a deletion can be undone until the visit ends', async () => {
  const { host } = await withGame();
  const belongings = async () => [
    JSON.parse((await exportAll(host)).text).players[0],
    await dump(host.store, ['damaged']),
  ];
  const before = await belongings();
  const flow = await remove(host);
  const later = await arrive(host);
  await choose(later, 'settings', 'players');
  expect(choicesOf(later)).not.toContain('restore:first');
  await choose(flow, 'restore:first');
  expect(await belongings()).toEqual(before);
  expect(screenOf(await arrive(host)).title.values.name).toBe('Ana');
});

test('a window that is still open does not bring a deleted player back', async () => {
  const { host, flow } = await withGame();
  await remove(host);
  await type(flow, '2 2');
  await choose(flow, 'mute');
  expect([noticesOf(flow), pageOf(flow)]).toEqual([['player.gone'], 'welcome-name']);
  expect(await dump(host.store, ['profiles/first'])).toEqual({});
  expect(JSON.parse((await exportAll(host)).text).players).toHaveLength(1);
});

test('a player who cannot be read is not deleted, as that could not be undone', async () => {
  const { host } = await withGame(testHost({ store: flakyStore() }));
  const flow = await arrive(host);
  await choose(flow, 'settings', 'players', 'delete-player');
  host.store.failing.reads = true;
  await choose(flow, 'delete');
  host.store.failing.reads = false;
  expect(screenOf(flow).error.id).toBe('players.refused.unreadable');
  expect(choicesOf(await arrive(host))).toContain('continue');
});
