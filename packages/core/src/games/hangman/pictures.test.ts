import { expect, test } from 'vitest';
import { content, frameOf, matchOf, start, testHost, type } from '../../../test/host.ts';

const WORDS = [
  { key: 'cat', word: 'cat', hint: 'It purrs.', level: 1, picture: '🐈' },
  { key: 'pup', word: 'pup', hint: 'A baby dog.', level: 1 },
  { key: 'otter', word: 'otter', hint: 'It swims.', level: 2, picture: '🦦' },
];

const begin = (options, words = WORDS, seed = '1') =>
  start(testHost({ content: { ...content, words: async () => words } }), 'hangman', {
    options: { category: 'animals', ...options },
    seed,
  });

async function answers(options) {
  const dealt = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const flow = await begin(options, WORDS, `${seed}`);
    await matchOf(flow).resign();
    dealt.add(frameOf(flow).view.answer);
  }
  return [...dealt].sort();
}

test.each([
  [{}, ['cat', 'otter', 'pup']],
  [{ level: 1 }, ['cat', 'pup']],
  [{ pictures: true }, ['cat', 'otter']],
  [{ level: 1, pictures: true }, ['cat']],
  [{ level: 3 }, ['otter']],
])('%j deals %j', async (options, words) => {
  expect(await answers(options)).toEqual(words);
});

test.each([
  ['is part of the clue when pictures are asked for', { pictures: true }, WORDS[0], '🐈'],
  ['is the clue of a word that has no other', {}, { ...WORDS[0], hint: undefined }, '🐈'],
  ['is otherwise kept for the answer', {}, WORDS[0], undefined],
  ['is no clue where there are none', { pictures: true, 'no-clues': true }, WORDS[0], undefined],
])('a picture %s', async (_, options, word, shown) => {
  const flow = await begin(options, [word]);
  expect(JSON.stringify(frameOf(flow))).not.toContain('🐈');
  await type(flow, '/clue');
  expect(frameOf(flow).view.picture).toBe(shown);
  await matchOf(flow).resign();
  expect(frameOf(flow).view.picture).toBe('🐈');
});

test('a clue that is only a picture still has words for the message line and the voice', async () => {
  const flow = await begin({}, [{ ...WORDS[0], hint: undefined }]);
  await type(flow, '/clue');
  const shown = frameOf(flow).said.filter(({ spoken }) => !spoken);
  expect(shown.map(({ id }) => id)).toEqual(['hangman.clue.only-picture']);
});
