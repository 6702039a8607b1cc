import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runJson, tempFolder } from './program.ts';
import { openTerminal } from './terminal.ts';

/** A program that takes itself to be on Windows, whose console sets no TERM of xterm's. */
function onWindows(args: string, env: Record<string, string> = {}) {
  const preload = join(tempFolder(), 'windows.cjs');
  writeFileSync(preload, `Object.defineProperty(process, 'platform', { value: 'win32' });`);
  return openTerminal(args, {
    env: { TERM: 'ansi', NODE_OPTIONS: `--require "${preload}"`, ...env },
  });
}

test.each(['', 'hangman --word cat', 'garden', 'simon', 'legend --hero knight'])(
  'Windows’ classic console gets nothing that its font lacks from “parlour %s”',
  async (args) => {
    const terminal = onWindows(`${args} --guest`);
    expect(await terminal.waitFor(/Exit|Tab menu/)).toContain('┌──');
    expect(terminal.output()).not.toMatch(/\p{Emoji_Presentation}|[╭✓✗★▶━]/u);
  },
);

test('Windows Terminal keeps its emoji', async () => {
  await onWindows('garden --guest', { WT_SESSION: '1' }).waitFor('🟩');
});

test('on Windows a paste without brackets is no guesses, and single keys still are', async () => {
  const terminal = onWindows('hangman --word walrus --guest');
  await terminal.waitFor('Tab menu');
  terminal.type('z');
  await terminal.waitFor('Lives: 6');
  terminal.type('hello\rthere\r');
  expect(await terminal.waitFor('hello there')).toContain('Lives: 6');
});

test.each([
  ['garden --seed 7', '"è'],
  ['legend --hero knight --seed 7', '&é'],
])('AZERTY’s digit row plays “parlour %s” without Shift', async (args, keys) => {
  const home = tempFolder();
  const terminal = openTerminal(args, { home });
  await terminal.waitFor('call you');
  // The age is 9. After the moves, Esc goes to the menu.
  terminal.type('Zoé\rç\r');
  await terminal.waitFor('Tab menu');
  terminal.type(`${keys}\x1b[27u`);
  await terminal.waitFor('Exit');
  const digits = Array.from(keys, (key) => String('à&é"\'(-è_ç'.indexOf(key)));
  const [resumed] = await runJson('resume', [], { home });
  expect(resumed.view).toEqual((await runJson(args, digits)).at(-1).view);
});

test('AZERTY’s digit row chooses in a menu, and stays letters in Hangman', async () => {
  const menu = openTerminal('--guest');
  await menu.waitFor('Exit');
  menu.type('é');
  await menu.waitFor(/^ Garden/);
  const hangman = openTerminal('hangman --word été --word-lang fr --guest');
  await hangman.waitFor('Tab menu');
  hangman.type('é');
  await hangman.waitFor('E is in the word');
});
