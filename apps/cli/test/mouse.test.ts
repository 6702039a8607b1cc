import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skippingClock, UNHURRIED } from './clock.ts';
import { tempFolder } from './program.ts';
import { openTerminal, type Window } from './terminal.ts';

const SIZES = [
  [40, 12],
  [80, 24],
  [160, 50],
];

async function start(args: string | string[], window: Window = {}, ready = 'Tab menu') {
  const terminal = openTerminal(args, { env: UNHURRIED, ...window });
  await terminal.waitFor(ready);
  return terminal;
}

test.each(SIZES)(
  'at %i×%i the mouse alone goes from the menu into a game and back',
  async (columns, rows) => {
    const terminal = await start('--guest', { columns, rows }, 'Garden');
    for (const [clicked, seen] of [
      ['Garden', 'Rules and story'],
      ['Play', 'move'],
      ['Tab menu', 'Back to the board'],
      ['Esc back', 'move'],
    ]) {
      terminal.click(clicked);
      await terminal.waitFor(seen);
    }
  },
);

test('a double click does not land on the page that its first half opened', async () => {
  const terminal = await start('--guest', { env: {} }, 'Garden');
  const { row, column } = terminal.placeOf('Legend');
  terminal.hammer(`\x1b[<0;${column + 1};${row + 1}M`.repeat(2));
  await terminal.waitFor('Rules and story');
  terminal.press('escape');
  await terminal.waitFor('Hangman');
});

test('the wheel goes along a list, and stops at its end', async () => {
  const terminal = await start('--guest', { columns: 40, rows: 12 }, 'Hangman');
  terminal.wheel('down', 30);
  await terminal.waitFor(/›.*Exit/);
  terminal.wheel('up', 30);
  await terminal.waitFor('› 1');
});

test.each(SIZES)(
  'at %i×%i a click steps on a tile, and a right click flags one',
  async (columns, rows) => {
    const terminal = await start('garden --guest --seed 7 --mode sniff', { columns, rows });
    const grass = terminal.placeOf('🟩');
    terminal.click(grass, 'right');
    await terminal.waitFor('🚩');
    expect(terminal.placeOf('🚩')).toMatchObject({ row: grass.row, column: grass.column });
    terminal.click(grass);
    await terminal.waitFor((screen) => !screen.includes('🚩'));
    terminal.click(grass);
    await terminal.waitFor('Gran points to the hose');
  },
);

test.each(SIZES)(
  'at %i×%i a click guesses a letter, but not through the menu',
  async (columns, rows) => {
    const terminal = await start('hangman --word wet --guest', { columns, rows });
    const [w, e] = [terminal.placeOf('W  '), terminal.placeOf('E  ')];
    terminal.press('tab');
    await terminal.waitFor('Back to the board');
    terminal.click(w, 'right');
    terminal.click({ ...w, row: 0 });
    terminal.press('escape');
    await terminal.waitFor('Tab menu');
    terminal.click(e);
    expect(await terminal.waitFor('E is in the word')).not.toContain('W✓');
  },
);

test.each(SIZES)('at %i×%i Simon is started and played by clicks', async (columns, rows) => {
  const { env, skip } = skippingClock();
  const terminal = await start('simon --seed 7 --guest --untimed', { columns, rows, env });
  terminal.click('[ Start');
  await terminal.waitFor((screen) => !screen.includes('Ready?'));
  skip(2000);
  await terminal.waitFor('Your turn');
  terminal.click('★A');
  await terminal.waitFor('Level 2');
});

test('a jumbled word is spelt by clicking its letters', async () => {
  const file = join(tempFolder(), 'week.txt');
  writeFileSync(file, 'jinx\n');
  const args = ['spell', '--words', file, '--level', 'jumble', '--guest'];
  const terminal = await start(args, {}, 'j   i   n   x');
  await terminal.waitFor('Enter cover');
  terminal.click('Enter');
  await terminal.waitFor('› _');
  for (const letter of 'jinx') terminal.click(` ${letter}  `);
  await terminal.waitFor('› jinx');
});

test('a click on a share code copies it, and leaves the mouse free to select it until a key', async () => {
  const terminal = await start('garden --seed 7 --guest');
  terminal.type('\t4');
  await terminal.waitFor('P1.');
  terminal.click('P1.');
  await terminal.waitFor('clipboard');
  await terminal.waitFor(() => terminal.emulator.modes.mouseTrackingMode === 'none');
  expect(atob(/\]52;c;([\w+/=]+)/.exec(terminal.output())![1])).toMatch(/^P1\.\S+$/);
  terminal.press('down');
  await terminal.waitFor(() => terminal.emulator.modes.mouseTrackingMode !== 'none');
});

test('PARLOUR_MOUSE=0 leaves the mouse to the terminal', async () => {
  const terminal = await start('garden --guest', { env: { PARLOUR_MOUSE: '0' } });
  expect(terminal.emulator.modes.mouseTrackingMode).toBe('none');
});
