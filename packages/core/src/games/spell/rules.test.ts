import { expect, test } from 'vitest';
import { frameOf, type } from '../../../test/host.ts';
import { game } from './game.ts';
import { spelling, viewOf } from './test/table.ts';

test('a slip comes back after the other words, and the first try is what is reported', async () => {
  const flow = await spelling(['cat', 'dog']);
  const first = viewOf(flow).cue.word;
  await type(flow, 'kog');
  const second = viewOf(flow).cue.word;
  expect(second).not.toBe(first);
  expect(game.wordResults(viewOf(flow))).toEqual([{ word: first, right: false, typed: 'kog' }]);
  await type(flow, second);
  expect(viewOf(flow)).toMatchObject({ cue: { word: first, attempt: 2 }, done: 1, total: 2 });
  await type(flow, first);
  expect(viewOf(flow)).toMatchObject({ status: 'won', done: 2, standings: ['mended', 'star'] });
  expect(game.wordResults(viewOf(flow))).toEqual([
    { word: first, right: false, typed: 'kog' },
    { word: second, right: true, typed: second },
  ]);
});

test('the third try is shown first, and after it the word is left', async () => {
  const flow = await spelling(['cat']);
  await type(flow, '/pass');
  expect(viewOf(flow).cue.look).toBe(false);
  await type(flow, 'kat');
  expect(viewOf(flow).cue.look).toBe(true);
  await type(flow, 'kat');
  expect(viewOf(flow)).toMatchObject({ status: 'lost', done: 1, standings: ['missed'] });
  expect(game.wordResults(viewOf(flow))).toEqual([{ word: 'cat', right: false, typed: '' }]);
});

test.each([
  ['', 'no-letters'],
  ['42', 'no-letters'],
  ['c\x1b[At', 'no-letters'],
  ['/clue', 'no-letters'],
  ['сфе', 'keyboard'],
  ['a'.repeat(401), 'too-long'],
])('%j is no try at the word, and costs nothing', async (line, refused) => {
  const flow = await spelling(['cat']);
  await type(flow, line);
  expect(frameOf(flow)).toMatchObject({ refused, view: { turn: 0 } });
});

test('a sentence is spoken whole, and shown with a gap', async () => {
  expect(viewOf(await spelling(['island: We rowed to the island.'])).cue).toMatchObject({
    sentence: 'We rowed to the island.',
    clue: 'We rowed to the ____.',
  });
});

test.each(['at', 'to', 'see', 'Paris', 'ice cream'])(
  'the jumble of “%s” has its letters, out of order and with no capital',
  async (word) => {
    const { tiles } = viewOf(await spelling([word], { level: 'jumble' })).cue;
    expect(tiles.join('')).not.toBe(word.toLowerCase());
    expect([...tiles].sort()).toEqual([...word.toLowerCase()].sort());
  },
);
