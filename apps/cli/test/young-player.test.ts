import { expect, test } from 'vitest';
import { synthesiser } from './synthesiser.ts';
import { openTerminal } from './terminal.ts';

test('a child of six gets from the welcome to a pictured word by emoji and a voice', async () => {
  const { env, heard } = synthesiser();
  const terminal = openTerminal('', { env });
  const hear = (text: RegExp) => expect.poll(heard, { timeout: 60_000 }).toMatch(text);
  await terminal.waitFor('What shall we call you?');
  terminal.press('enter');
  await terminal.waitFor('How old');
  terminal.type('6');
  terminal.press('enter');
  await terminal.waitFor('🎈 Easier games');
  terminal.type('1');
  await hear(/1\W+Hangman/);
  terminal.type('1');
  await hear(/2\W+Play/);
  terminal.type('2');
  await hear(/2\W+Animals/);
  await terminal.waitFor('2 🐱 Animals');
  terminal.type('2');
  expect(await terminal.waitFor('Lives: 10')).toMatch(/a +b +c +d/);
  terminal.type('+');
  await terminal.waitFor(/\p{Extended_Pictographic}\S* +Animals/u);
  terminal.type('e');
  await hear(/< E\b|\bE\b.* word/);
});
