import { expect, test } from 'vitest';
import { skippingClock } from './clock.ts';
import { openTerminal } from './terminal.ts';

test('j and k move through a menu, even when held, and q goes back', async () => {
  const terminal = openTerminal('--guest');
  await terminal.waitFor('› 1');
  terminal.type('jjjkk\r');
  await terminal.waitFor('Rules and story');
  terminal.type('q');
  await terminal.waitFor('Hangman');
});

test.each([
  ['garden', 'jjl\r', 'Row 3, column 2'],
  ['legend --hero knight', 'j', '›2'],
])('in %s they steer, and q leaves', async (game, keys, seen) => {
  const terminal = openTerminal(`${game} --seed 7 --guest`);
  await terminal.waitFor('Tab menu');
  terminal.type(keys);
  await terminal.waitFor(seen);
  terminal.type('q');
  await terminal.waitFor('What shall we play?');
});

test('in Hangman they are guesses, and q leaves only once the typing has stopped', async () => {
  const { env, skip } = skippingClock();
  const terminal = openTerminal('hangman --word hjklq --guest', { env });
  await terminal.waitFor('Tab menu');
  terminal.type('qhjklq\t');
  expect(await terminal.waitFor('Back to the board')).toContain('Play again');
  terminal.press('tab');
  await terminal.waitFor('play again');
  skip(2000);
  terminal.type('q');
  await terminal.waitFor('What shall we play?');
});

test('in a field they are text', async () => {
  const terminal = openTerminal('');
  await terminal.waitFor('›');
  terminal.type('Jhklq');
  await terminal.waitFor('› Jhklq');
});
