import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skippingClock } from './clock.ts';
import { PROGRAM, runJson, tempFolder } from './program.ts';
import { openTerminal, type Window } from './terminal.ts';

/** Seed 7's song on the first player's keys: yellow, yellow, blue, red, and so on. */
const SONG = 'aaswwsqaaw';

const isPlaying = (screen: string) => !/Ready\?|Press Start|Paused/.test(screen);

const yourTurn = (level: number) => (screen: string) =>
  screen.includes(`Level ${level} of`) && screen.includes('Your turn');

function open(args: string, window: Window = {}) {
  const { env, skip } = skippingClock();
  return { ...openTerminal(args, { ...window, env: { ...env, ...window.env } }), skip };
}

type Terminal = ReturnType<typeof open>;

async function start(options = '', window: Window = {}) {
  const terminal = open(`simon --seed 7 --guest ${options}`, window);
  await terminal.waitFor('Ready?');
  terminal.press('enter');
  return terminal;
}

/** Skips the dark before a level's tune and most of the tune, but none of the player's own time. */
async function listen(terminal: Terminal, level: number) {
  await terminal.waitFor((screen) => screen.includes(`Level ${level} of`) && isPlaying(screen));
  terminal.skip(800 + level * 360);
  return terminal.waitFor(yourTurn(level));
}

async function clearLevels(terminal: Terminal, levels: number) {
  for (let level = 1; level <= levels; level++) {
    await listen(terminal, level);
    terminal.type(SONG.slice(0, level));
  }
}

test('the 1978 tempo comes with its note about flashing, even from a flag', async () => {
  const terminal = openTerminal('simon --guest --tempo 1978', { columns: 40, rows: 12 });
  expect(await terminal.waitFor('anyone here unwell.')).toContain('Ready?');
});

test('ten levels win, and Reset then starts cleanly', async () => {
  const terminal = await start('--tempo 1978');
  await clearLevels(terminal, 10);
  expect(await terminal.waitFor('You win!')).toContain('★ ★ ■ ● ● ■ ▲ ★ ★ ●');
  terminal.press('backspace');
  expect(await terminal.waitFor('Ready?')).toContain('Level 1 of 10');
});

test('a flash lights one pad, presses during playback are ignored, and a wrong pad loses', async () => {
  const terminal = openTerminal('simon --seed 7 --guest --difficulty easy');
  await terminal.waitFor('Press Start');
  const dark = terminal.cellOf('★A').getBgColor();
  terminal.type('\r\rqw');
  await terminal.waitFor('[★A]');
  expect(terminal.cellOf('★A').getBgColor()).not.toBe(dark);
  await terminal.waitFor(yourTurn(1));
  terminal.type('s');
  expect(await terminal.waitFor('Step 1 was yellow, not blue.')).toMatch(/✓★A.*✗■S/);
});

test('running out of time loses, and says so even in a small window without colour or UTF-8', async () => {
  const env = { NO_COLOR: '1', LANG: 'C' };
  const terminal = await start('--difficulty hard', { columns: 40, rows: 12, env });
  await listen(terminal, 1);
  terminal.skip(1000);
  await terminal.waitFor(/Your turn[^]*[12] s/);
  terminal.skip(2000);
  const screen = await terminal.waitFor('Time ran out on step 1, which was yellow.');
  expect(screen).toContain('+*A');
  expect(screen).toMatch(/^[ -~\n]*$/);
});

test('two players’ keys, mixed in one read, each reach their own toy', async () => {
  const terminal = await start('--players 2');
  await listen(terminal, 1);
  terminal.type('ka');
  await listen(terminal, 2);
  terminal.type('kak');
  await terminal.waitFor(/Your turn.*Done!.*\n.*1\/2.*2\/2/);
  terminal.type('q');
  await terminal.waitFor('Player 2 wins!');
});

test('four players fit a window of 40×12', async () => {
  const terminal = await start('--players 4', { columns: 40, rows: 12 });
  expect(await listen(terminal, 1)).toMatch(/★A.*★D.*★B.*★K.*■L[^]*(0\/1 +){3}0\/1/);
});

test('a held key counts once where the terminal marks repeats, and a paste not at all', async () => {
  const terminal = await start('--untimed');
  await clearLevels(terminal, 1);
  await listen(terminal, 2);
  terminal.paste('a');
  // Without all five flags, a terminal sends a held letter as so many plain letters.
  expect(terminal.output()).toContain('\x1b[>31u');
  // The kitty protocol's press, repeat and release of A. Blue then shows how far the player got.
  terminal.type('\x1b[97u\x1b[97;1:2u\x1b[97;1:3us');
  await terminal.waitFor('Step 2 was yellow, not blue.');
});

test.each([20, 24, 30])('a timed game plays in %i columns', async (columns) => {
  const terminal = open('simon --seed 7 --guest', { columns, rows: 12 });
  await terminal.waitFor('Level 1');
  terminal.press('enter');
  await terminal.waitFor('▶');
  terminal.type('a');
  await terminal.waitFor('Level 2');
});

test('Reset in mid-playback starts one clean game', async () => {
  const terminal = await start('--untimed');
  await clearLevels(terminal, 1);
  await terminal.waitFor('Level 2 of');
  terminal.press('backspace');
  await terminal.waitFor('Press Start');
  terminal.press('enter');
  expect(await listen(terminal, 1)).toMatch(/Level 1 of 10[^]*0\/1/);
});

test.runIf(process.platform !== 'win32')('Ctrl-Z stops the clock', async () => {
  const shell = open('-i', { program: '/bin/sh', env: { PS1: 'ready>' } });
  await shell.waitFor('ready>');
  shell.type(`'${process.execPath}' '${PROGRAM}' simon --seed 7 --guest\r`);
  await shell.waitFor('Press Start');
  shell.press('enter');
  await listen(shell, 1);
  shell.press('ctrlZ');
  await shell.waitFor('Stopped');
  shell.skip(60_000);
  shell.type('fg\r');
  await shell.waitFor(yourTurn(1));
  shell.type('a');
  await shell.waitFor('Level 2 of');
});

test('a game begun in lines resumes paused on the screen, and replays its level', async () => {
  const home = tempFolder();
  const welcome = openTerminal('', { home });
  await welcome.waitFor('call you');
  welcome.type('Ada\r9\r');
  await welcome.waitFor('Exit');
  await runJson('simon --seed 7', ['yellow', 'yellow'], { home });

  const terminal = open('resume', { home });
  expect(await terminal.waitFor('Paused.')).toContain('Level 2 of 10');
  terminal.press('enter');
  expect(await listen(terminal, 2)).toContain('0/2');
});

test.runIf(process.platform !== 'win32')(
  'tones go to the system’s player, and one that fails spoils nothing',
  async () => {
    const PATH = tempFolder();
    writeFileSync(join(PATH, 'aplay'), `#!/bin/sh\necho noise; : > '${PATH}/heard'; exit 1\n`, {
      mode: 0o755,
    });
    const terminal = await start('--levels 1', { env: { PATH } });
    await clearLevels(terminal, 1);
    await terminal.waitFor('You win!');
    await expect.poll(() => existsSync(join(PATH, 'heard')), { timeout: 30_000 }).toBe(true);
    expect(terminal.output()).not.toContain('noise');
  },
);
