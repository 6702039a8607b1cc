import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skippingClock } from './clock.ts';
import { PROGRAM, run, tempFolder } from './program.ts';
import { openTerminal, type Window } from './terminal.ts';

const GAME = 'hangman --word walrus --guest';
const PROMPT = 'ready>';

/** Starts Parlour from an interactive shell, with something in the scrollback. */
async function inShell(args: string, window: Window = {}) {
  const env = {
    PS1: PROMPT,
    PATH: '/usr/bin:/bin',
    NODE: process.execPath,
    PROGRAM,
    ...window.env,
  };
  const terminal = openTerminal('-i', { ...window, program: '/bin/sh', env });
  await terminal.waitFor(PROMPT);
  terminal.type(`echo earlier-$((1+1)); PATH= "$NODE" "$PROGRAM" ${args}\r`);
  await terminal.waitFor('Tab menu');
  expect(terminal.emulator.modes.mouseTrackingMode).toBe('vt200');
  return terminal;
}

async function expectRestored(terminal: Awaited<ReturnType<typeof inShell>>, status?: number) {
  await terminal.waitFor((screen) => screen.trimEnd().endsWith(PROMPT));
  terminal.type('echo "status $?" $(stty -a | grep -o -- "-*icanon") done\r');
  const screen = await terminal.waitFor(/^status \d+ -?icanon done/m);
  expect(screen).toMatch(new RegExp(`status ${status ?? '\\d+'} icanon`));
  expect(screen).toContain('earlier-2');
  const { buffer, modes } = terminal.emulator;
  expect([buffer.active.type, modes.bracketedPasteMode, modes.wraparoundMode]).toEqual([
    'normal',
    false,
    true,
  ]);
  expect(modes.mouseTrackingMode).toBe('none');
  expect(terminal.output().lastIndexOf('\x1b[?25h')).toBeGreaterThan(
    terminal.output().lastIndexOf('\x1b[?25l'),
  );
}

test('Ctrl-C ends with 130 and restores the terminal', async () => {
  const terminal = await inShell(GAME);
  terminal.press('ctrlC');
  await expectRestored(terminal, 130);
});

test('Ctrl-Z restores the terminal, and fg redraws the game', async () => {
  const terminal = await inShell(GAME);
  terminal.type('z');
  const before = await terminal.waitFor('Lives: 6');
  terminal.press('ctrlZ');
  await expectRestored(terminal);
  terminal.type('fg\r');
  await terminal.waitFor((screen) => screen === before);
  terminal.click('Q  ');
  await terminal.waitFor('Lives: 5');
});

test('Simon’s countdown stands still while the game is suspended', async () => {
  const { env, skip } = skippingClock();
  const terminal = await inShell('simon --guest', { env });
  terminal.press('enter');
  await terminal.waitFor('Your turn');
  terminal.press('ctrlZ');
  await terminal.waitFor('Stopped');
  skip(60_000);
  terminal.type('fg\r');
  await terminal.waitFor('Your turn');
  terminal.press('tab');
  expect(await terminal.waitFor('Back to the board')).toContain('Give up');
});

test('a crash restores the terminal and says so in one line', async () => {
  const saboteur = join(tempFolder(), 'crash.cjs');
  writeFileSync(saboteur, `process.on('SIGWINCH', () => { throw new Error('a loose rug'); });`);
  const terminal = await inShell(GAME, { env: { NODE_OPTIONS: `--require "${saboteur}"` } });
  terminal.resize(81, 24);
  await expectRestored(terminal, 1);
  expect(terminal.screen()).toContain('tripped over something: a loose rug');
  expect(terminal.screen()).not.toContain('crash.cjs');
});

test.each([
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s leaves the full screen', async (signal, status) => {
  const terminal = openTerminal(GAME);
  await terminal.waitFor('Tab menu');
  terminal.kill(signal);
  expect(await terminal.exited).toBe(status);
  expect(terminal.emulator.buffer.active.type).toBe('normal');
  expect(terminal.emulator.modes.mouseTrackingMode).toBe('none');
});

test.each([
  ['the full screen', GAME, 'Tab menu'],
  ['line mode', `${GAME} --plain`, 'Guess a letter'],
])('closing the window ends %s by SIGHUP, not by an abort', async (_, args, ready) => {
  const cwd = tempFolder();
  const script = `trap : HUP; "$0" "$1" ${args}; echo $? > status`;
  const terminal = openTerminal(['-c', script, process.execPath, PROGRAM], {
    program: '/bin/sh',
    cwd,
  });
  await terminal.waitFor(ready);
  terminal.close();
  await terminal.exited;
  expect(readFileSync(join(cwd, 'status'), 'utf8')).toBe('129\n');
});

test('a paste is no guesses, and none of it spills into the shell', async () => {
  const terminal = await inShell(GAME);
  terminal.paste('hello\recho spilt\r');
  await terminal.waitFor('hello echo spilt');
  expect(terminal.screen()).toContain('Lives: 7');
  terminal.press('ctrlC');
  await expectRestored(terminal, 130);
  expect(terminal.screen()).not.toContain('spilt');
});

test('mouse reports that are still on their way at the end do not spill into the shell', async () => {
  const terminal = await inShell(GAME);
  const notch = '\x1b[<65;7;7M';
  terminal.hammer(`${notch}\x03`);
  await terminal.waitFor(() => terminal.emulator.modes.mouseTrackingMode === 'none');
  terminal.hammer(notch);
  await expectRestored(terminal, 130);
  expect(terminal.screen()).not.toContain('65;7;7');
});

test('a dead key and its letter are one guess', async () => {
  const terminal = openTerminal('hangman --word hôtel --guest');
  await terminal.waitFor('Tab menu');
  terminal.type('^o\u0302');
  expect(await terminal.waitFor('O is in the word')).toContain('Lives: 7');
});

test('80 to 40 to 80 columns gives one clean board each time, and keeps the scrollback', async () => {
  const terminal = await inShell(GAME);
  const wide = await terminal.waitFor('Lives: 7');
  const small = await openTerminal(GAME, { columns: 40, rows: 12 }).waitFor('Tab menu');
  terminal.resize(40, 12);
  await terminal.waitFor((screen) => screen === small);
  terminal.resize(10, 4);
  await terminal.waitFor('Please make this');
  terminal.resize(80, 24);
  await terminal.waitFor((screen) => screen === wide);
  terminal.press('ctrlC');
  await expectRestored(terminal, 130);
  expect(terminal.output()).not.toContain('\x1b[3J');
});

test('a key repaints only the rows that it changed', async () => {
  const terminal = openTerminal('--guest');
  await terminal.waitFor('› 1');
  const before = terminal.output().length;
  terminal.press('down');
  await terminal.waitFor('› 2');
  expect(
    terminal
      .output()
      .slice(before)
      .match(/\[\d+;1H|\[2J/g),
  ).toHaveLength(2);
});

test.each(['CI', 'CONTINUOUS_INTEGRATION', 'DEV', 'INK_SCREEN_READER'])(
  '%s in the environment changes nothing',
  async (name) => {
    const terminal = openTerminal(GAME, { env: { [name]: 'true' } });
    await terminal.waitFor('╭──');
    terminal.type('z');
    await terminal.waitFor('Lives: 6');
  },
);

test('under NO_COLOR there is none, and hits, misses and the cursor are still marked', async () => {
  const terminal = openTerminal(GAME, { env: { NO_COLOR: '1' } });
  await terminal.waitFor('Tab menu');
  terminal.type('wz');
  await terminal.waitFor(/✓ Hits +W[^]*✗ Misses +Z/);
  terminal.press('tab');
  await terminal.waitFor('› 1');
  expect(terminal.cellOf('Back to the board').isInverse()).toBeTruthy();
  expect(terminal.output()).not.toMatch(/\[(3|4|9|10)[0-8](;\d+)*m/);
});

test.each(['', 'hangman --word cat', 'garden', 'simon', 'legend --hero knight'])(
  'without UTF-8, “parlour %s” draws in ASCII',
  async (args) => {
    const terminal = openTerminal(`${args} --guest`, { env: { LANG: 'C' } });
    await terminal.waitFor(/Exit|Tab menu/);
    expect(terminal.output()).not.toMatch(/\P{ASCII}/u);
  },
);

test('without UTF-8, a mark stays only where it makes a letter of its own', async () => {
  const ending = async (args: string) =>
    (await run(args, '/resign\n', { env: { LANG: 'C' } })).stdout;
  expect(await ending('hangman --word Türkiye')).toContain('"Turkiye"');
  expect(await ending('hangman --word cañón --word-lang es')).toContain('"cañon"');
});

test('a dumb terminal gets line mode, with no escapes', async () => {
  const terminal = openTerminal(GAME, { env: { TERM: 'dumb' } });
  await terminal.waitFor('Guess a letter');
  terminal.type('w\r');
  await terminal.waitFor('W is in the word');
  expect(terminal.output()).not.toContain('\x1b');
});
