import { expect, test } from 'vitest';
import { openJson, tempFolder } from './program.ts';
import { KEYS, openTerminal } from './terminal.ts';

async function playPath(home: string, flags: string[] = [], spell = (word) => word) {
  const game = await openJson(['spell', '--path', ...flags], { home });
  let answer = game.first;
  while (answer.status === 'playing') {
    const { word, attempt } = answer.view.cue;
    answer = await game.send(attempt === 1 ? spell(word) : word);
  }
  await game.end();
  return answer.view.results.map(({ word }) => word);
}

const letters = (words) => words.join('').length / words.length;

test('--path finds each player’s level, and brings back what they missed', async () => {
  const [strong, weak] = [tempFolder(), tempFolder()];
  const short = (word) => (word.length < 4 ? word : 'q');
  await playPath(strong);
  const missed = (await playPath(weak, [], short)).filter((word) => short(word) !== word);
  const [hard, easy] = [await playPath(strong), await playPath(weak, [], short)];
  expect(letters(hard)).toBeGreaterThan(letters(easy) + 4);
  expect(easy).toContain(missed[0]);
});

test('--path follows a scheme that is named beside it', async () => {
  const words = await playPath(tempFolder(), ['--scheme', 'england-5-6'], () => 'q');
  expect(letters(words)).toBeGreaterThan(4);
});

test.each([
  [80, 24],
  [40, 12],
])(
  'at %i×%i the meadow shows a sprout for each word, and leads to the next game',
  async (columns, rows) => {
    const home = tempFolder();
    await playPath(home);
    const terminal = openTerminal([], { home, columns, rows });
    await terminal.waitFor('call you');
    terminal.type('Ada\r');
    await terminal.waitFor('How old');
    terminal.type('9\r');
    await terminal.waitFor('Hangman');
    terminal.type(KEYS.down.repeat(7) + KEYS.enter);
    const meadow = await terminal.waitFor('Your words are growing!');
    expect(meadow.match(/ v(?= |$)/gm)).toHaveLength(12);
    terminal.type('1');
    await terminal.waitFor('Word 1 of 10');
  },
);
