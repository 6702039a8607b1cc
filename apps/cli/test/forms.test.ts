import { expect, test } from 'vitest';
import { run } from './program.ts';
import { openTerminal } from './terminal.ts';

test('the arrows and Space change a form’s rows in place, in the smallest window', async () => {
  const terminal = openTerminal('--guest', { columns: 40, rows: 12 });
  await terminal.waitFor('Hangman');
  terminal.type('1');
  await terminal.waitFor('Options');
  terminal.type('6');
  await terminal.waitFor('‹ 7 (normal) ›');
  terminal.press('home', 'down', 'left');
  expect(await terminal.waitFor('‹ 10 (easy) ›')).not.toContain('Words with pictures');
  terminal.press('down', 'down', 'right', 'down');
  terminal.type(' ');
  await terminal.waitFor(/Words with pictures +\[✓\] On/);
});

test('Page Down goes a long way along the choices of a page that has no text to scroll', async () => {
  const terminal = openTerminal('--guest');
  await terminal.waitFor('Hangman');
  terminal.press('pageDown');
  await terminal.waitFor(/› 0 .*Exit/);
});

test('line mode asks for a row’s value, and lists folded rows once they are asked for', async () => {
  const { stdout } = await run('--guest --plain', 'Hangman\nOptions\nLives\n3\nMore settings\n');
  const [closed, open] = stdout.split('Hangman: options').slice(-2);
  expect(closed).toContain('2. Lives: 5 (hard)');
  expect(closed).not.toContain('No clues');
  expect(open).toContain('9. No clues: Off');
});
