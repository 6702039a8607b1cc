import { expect, test } from 'vitest';
import {
  dump,
  frameOf,
  noticesOf,
  pageOf,
  screenOf,
  start,
  storedRecords,
  testHost,
  type,
  visit,
} from '../../test/host.ts';
import { pack, unpack } from '../engine/code.ts';
import { statistics } from '../tasks.ts';
import { memoryStore } from './memory-store.ts';

const resume = (host) => visit(host, { to: 'resume' });
const histories = async (host) =>
  (await storedRecords(host))
    .map(({ moves }) => moves.map(({ move }) => move.letter ?? move.word).join(' '))
    .sort();

async function begun(host = testHost()) {
  const flow = await start(host, 'hangman', { options: { word: 'otter' } });
  await type(flow, 't');
  const key = Object.keys(await dump(host.store)).find((name) => name.includes('unfinished'));
  return { host, flow, key };
}

test('resume takes the game that was played last', async () => {
  const { host, flow } = await begun();
  host.clock.advance(10);
  await type(await start(host, 'garden'), '1 1');
  expect(screenOf(await resume(host)).game).toBe('garden');
  host.clock.advance(10);
  await type(flow, 'o');
  expect(frameOf(await resume(host)).view.pattern.join('')).toBe('ott__');
});

test('two windows that take one game different ways both keep every move', async () => {
  const { host, flow } = await begun();
  const other = await resume(host);
  await type(flow, 'a');
  await type(other, 'b', 'c');
  await type(flow, 'd');
  expect(await histories(host)).toEqual(['t a d', 't b c']);
});

test('two windows that finish one game differently keep both, and nothing is left to resume', async () => {
  const { host, flow } = await begun();
  const other = await resume(host);
  await type(other, 'z');
  await type(flow, 'otter');
  await type(other, 'otter');
  expect(await histories(host)).toEqual(['t otter', 't z otter']);
  expect(screenOf(await resume(host)).reason).toBe('failed');
});

test('the move that ends a game waits for one look at its record', async () => {
  const store = memoryStore();
  const reads = [];
  const read = (key) => (reads.push(key), store.read(key));
  const { host, flow, key } = await begun(testHost({ store: { ...store, read } }));
  reads.length = 0;
  await type(flow, 'otter');
  expect(reads.filter((name) => name.includes('finished'))).toEqual([key]);
  expect(await histories(host)).toEqual(['t otter']);
});

test('a game caught between its last two writes counts as finished', async () => {
  const { host, flow, key } = await begun();
  const text = await host.store.read(key);
  await type(flow, 'otter');
  await host.store.update(key, () => text);
  expect(screenOf(await resume(host)).reason).toBe('failed');
});

test.each([
  ['cut off', (text) => text.slice(0, 40)],
  ['holding an impossible move', (text) => text.replace('"letter":"t"', '"letter":"7"')],
])('a record that is %s is set aside and named, and the others open', async (_, damage) => {
  const host = testHost();
  await type(await start(host, 'garden'), '1 1');
  host.clock.advance(10);
  await begun(host);
  const [key, text] = Object.entries(await dump(host.store)).find(([, kept]) =>
    kept.includes('otter'),
  );
  await host.store.update(key, damage);
  const flow = await resume(host);
  expect(screenOf(flow).game).toBe('garden');
  const [{ id, values }] = flow.getSnapshot().notices;
  expect(id).toBe('store.set-aside');
  expect(await host.store.read(values.place)).toBe(damage(text));
  expect(noticesOf(await resume(host))).toEqual([]);
});

test.each([{ format: 2 }, { rules: 99 }, { game: 'chess' }])(
  'a newer record (%j) is refused and left untouched',
  async (change) => {
    const { host, key } = await begun();
    await host.store.update(key, (text) => JSON.stringify({ ...JSON.parse(text), ...change }));
    const before = await host.store.read(key);
    expect(noticesOf(await resume(host))).toEqual(['store.newer']);
    expect(await host.store.read(key)).toBe(before);
    expect(await host.store.list('damaged')).toEqual([]);
  },
);

test('a newer profile is left untouched, and play goes on', async () => {
  const host = testHost();
  await host.store.update('profiles/first/profile', () => '{"format":2}');
  await begun(host);
  expect(await host.store.read('profiles/first/profile')).toBe('{"format":2}');
});

test('when saving fails, play goes on with one warning, and saving resumes when it can', async () => {
  const store = memoryStore();
  let full = true;
  const host = testHost({
    store: {
      ...store,
      update: (...args) => (full ? Promise.reject(new Error('full')) : store.update(...args)),
    },
  });
  const flow = await start(host, 'hangman', { options: { word: 'otter' } });
  expect(noticesOf(flow)).toEqual(['store.failed']);
  await type(flow, 't', 'o');
  expect(noticesOf(flow)).toEqual([]);
  await flow.back();
  await flow.choose('continue');
  full = false;
  await type(flow, 'e');
  expect(await histories(host)).toEqual(['t o e']);
});

test('an id from a code never picks a path', async () => {
  const { flow } = await begun();
  const { data } = unpack((await flow.share()).code);
  const host = testHost();
  const opened = await visit(host, {
    to: 'code',
    code: pack({ ...data, record: { ...data.record, id: '../../x' } }),
  });
  expect(pageOf(opened)).toBe('play');
  expect(Object.keys(await dump(host.store)).join('')).toMatch(/^[a-z0-9/-]+$/);
});

test('a damaged index is rebuilt from the records', async () => {
  const host = testHost();
  await screenOf(await start(host, 'garden')).match.resign();
  const { games } = await statistics(host);
  await host.store.update('profiles/first/summaries', () => 'rubbish');
  expect((await statistics(host)).games).toEqual(games);
  expect(games.garden.played).toBe(1);
});
