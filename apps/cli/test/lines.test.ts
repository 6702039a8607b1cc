import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { environment, openJson, PROGRAM, run, runJson, tempFolder } from './program.ts';
import { openTerminal } from './terminal.ts';

test.each(['', 'hangman', 'garden', 'simon', 'legend'])(
  '“parlour %s” with no input ends cleanly',
  async (args) => {
    const { status, stdout, stderr } = await run(args);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^[\p{L}\p{N}\p{P}\s+]+$/u);
  },
);

test('a pipe is asked no questions, and its last line needs no line end', async () => {
  const { stdout } = await run('hangman --word cat', '\ufeffc\r\na\nt');
  expect(stdout).toContain('You win!');
  expect(stdout).not.toContain('How old');
});

test('a move gets one line, without the same prompt again', async () => {
  const { stdout } = await run('hangman --word cat', 'c\nz\n');
  expect(stdout.split('\n').slice(-4)).toEqual([
    expect.stringContaining('Guess a letter'),
    expect.stringContaining('C is in'),
    expect.stringContaining('Z is not in'),
    '',
  ]);
});

test('guesses left over in a pipe start no new game, but /again does', async () => {
  const games = async (input: string) =>
    (await run('garden --seed 7', input)).stdout.match(/^Garden$/gm);
  expect(await games('/resign\ny\n1\n')).toHaveLength(1);
  expect(await games('/resign\n/again\n')).toHaveLength(2);
});

test('line mode never reads the full screen’s code', async () => {
  const spy = join(tempFolder(), 'spy.cjs');
  writeFileSync(
    spy,
    `const fs = require('fs'), read = fs.readFileSync;
    fs.readFileSync = (file, ...rest) => (fs.writeSync(2, file + '\\n'), read(file, ...rest));`,
  );
  const { stderr } = await run('hangman', 'e\n/hint\n/help\n', {
    env: { NODE_OPTIONS: `--require "${spy}"` },
  });
  expect(stderr).toContain('main.js');
  expect(stderr).not.toMatch(/\/(de|ru)\./);
  const chunks = stderr.split('\n').filter((file) => file.endsWith('.js'));
  expect(chunks.filter((file) => readFileSync(file, 'utf8').includes('ink-box'))).toEqual([]);
});

test('--json answers every line with exactly one, before and after the end', async () => {
  const lines = [
    '',
    'c',
    'c',
    '/help',
    '/cat',
    '/clue',
    '/hint',
    '/share',
    'x'.repeat(100_000),
    '/resign',
    'a',
    '/share',
  ];
  const answers = await runJson('hangman --word cat', lines);
  expect(answers.map(({ refused }) => refused)).toEqual([
    undefined,
    'empty',
    undefined,
    'repeat',
    undefined,
    'unknown-command',
    'no-clue',
    undefined,
    undefined,
    'too-long',
    undefined,
    'over',
    undefined,
  ]);
  expect(answers[0]).toMatchObject({ game: 'hangman', status: 'playing', view: { lives: 7 } });
  expect(answers[4].text).toContain('How to play');
  expect(answers[7].moves).toContain(answers[7].hint);
  expect(answers[9].view.lives).toBe(7);
  expect(answers.at(-1)).toMatchObject({ status: 'lost', moves: [], code: expect.any(String) });
});

test('/quit is answered, and nothing after it', async () => {
  expect(await runJson('garden', ['/quit', '1 1'])).toHaveLength(2);
});

test('bytes that are not text cost nothing', async () => {
  const noise = Buffer.from(
    Array.from({ length: 512 }, (_, byte) => (byte % 128 < 32 ? byte % 128 : 128 + (byte % 128))),
  );
  const { status, stdout } = await run('hangman --word cat --json', noise);
  expect(status).toBe(0);
  expect(JSON.parse(stdout.trimEnd().split('\n').at(-1)!).view.lives).toBe(7);
});

test('a reader that goes away is no failure', async () => {
  const game = await openJson('garden');
  game.child.stdout.destroy();
  game.child.stdin.write('/help\n'.repeat(50));
  expect(await game.end()).toMatchObject({ status: 0, stderr: '' });
});

test('a code that is wrapped and padded opens the same game', async () => {
  const [, , shared] = await runJson('garden', ['1 1', '/share'], {
    env: { PARLOUR_URL: 'https://example.org/play/' },
  });
  expect(shared.link).toBe(`https://example.org/play/#${shared.code}`);
  const [opened] = await runJson([
    'open',
    ...shared.link.match(/.{1,50}/g).map((part: string) => ` ${part}\n`),
  ]);
  expect(opened.view).toEqual(shared.view);
});

test('a link is shown as a QR code where it fits, and otherwise says what would make it fit', async () => {
  const env = { PARLOUR_URL: 'https://example.org/' };
  const terminal = openTerminal('garden --seed 7 --guest', { env, columns: 100, rows: 70 });
  await terminal.waitFor('Tab menu');
  terminal.type('\t4');
  await terminal.waitFor(/https:\/\/example\.org\/#P1\.[^]*█ █ {3}█ █/);
  terminal.resize(80, 24);
  const advice = await terminal.waitFor(
    (screen) => /needs a window/.test(screen) && !/█/.test(screen),
  );
  const [columns, rows] = /(\d+)×(\d+)/.exec(advice)!.slice(1).map(Number);
  terminal.resize(columns, rows);
  await terminal.waitFor('Press R for a QR code');
  terminal.type('r');
  await terminal.waitFor(/█ █ {3}█ █/);
  expect(terminal.lines().filter((line) => /^[█▀].*[█▀]$/.test(line))).toHaveLength(rows);
  terminal.type(' ');
  await terminal.waitFor('Press R for a QR code');
  terminal.type('c');
  await terminal.waitFor('clipboard');
  expect(atob(/\]52;c;([\w+/=]+)/.exec(terminal.output())![1])).toMatch(/^https:\S+$/);
});

test('on a terminal, a friend’s word is typed unseen, and Y plays again', async () => {
  const terminal = openTerminal('hangman --plain --guest');
  await terminal.waitFor('Type a number');
  terminal.type('secret\r');
  await terminal.waitFor(/\/1\. [^]*\n>$/m);
  terminal.type('walrux\x7fs\r');
  await terminal.waitFor('Guess a letter');
  expect(terminal.output()).not.toContain('walru');
  terminal.type('walrus\r');
  await terminal.waitFor('Play again?');
  terminal.type('y\r');
  await terminal.waitFor(/Play again\?[^]*\/1\. /);
  terminal.press('ctrlC');
  expect(await terminal.exited).toBe(130);
});

test('the example bot of the manual plays to a win or a loss', async () => {
  const bot = join(PROGRAM, '../../examples/garden-bot.js');
  const play = async (seed: string) => {
    const args = [bot, process.execPath, PROGRAM, 'garden', '--seed', seed];
    return (await promisify(execFile)(process.execPath, args, { env: environment({}) })).stdout;
  };
  const endings = await Promise.all(['1', '2', '3', '4'].map(play));
  expect(endings.join('')).toMatch(/^(won, with [0-4] poos found\n|lost, with 5 poos found\n){4}$/);
  expect(endings.join('')).toContain('won');
});
