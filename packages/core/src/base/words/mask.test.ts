import { expect, test } from 'vitest';
import { content, frameOf, matchOf, start, testHost } from '../../../test/host.ts';
import { maskWord } from './mask.ts';

test.each([
  ['We rowed to the island.', 'island', 'We rowed to the ____.'],
  ['Islands! An ISLAND.', 'island', '____s! An ____.'],
  ['Cats catch a cat’s scatter', 'cat', '____s catch a ____’s scatter'],
  ['I don’t know', "don't", 'I ____ know'],
  ['St. Louis, not Sty Louis', 'St. Louis', '____, not Sty Louis'],
  ['Işık yandı', 'ışık', '____ yandı'],
  ['しろいねこです', 'ねこ', 'しろい____です'],
  ['Swims on its back', 'otter', 'Swims on its back'],
])('“%s” does not give away “%s”', (clue, word, masked) => {
  expect(maskWord(clue, word)).toBe(masked);
});

test('Hangman shows a list’s clue without its word', async () => {
  const readList = async (source) => ({
    ...(await content.readList(source)),
    words: [{ word: 'island', hint: 'We rowed to the island.' }],
  });
  const host = testHost({ content: { ...content, readList } });
  const flow = await start(host, 'hangman', { words: { name: '', data: '' } });
  await matchOf(flow).play({ type: 'clue' });
  expect(frameOf(flow).view.clue.text).toBe('We rowed to the ____.');
});
