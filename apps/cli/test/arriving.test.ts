import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run, tempFolder } from './program.ts';
import { filesIn, playedHome } from './saved.ts';
import { openTerminal } from './terminal.ts';

describe.each([
  ['on the full screen', ''],
  ['in line mode', '--plain'],
])('the welcome %s', (_, flags) => {
  test.each(["Mary-Jane O'Neil", 'José', '小明'])(
    'takes the name %s, and remembers it',
    async (name) => {
      const home = tempFolder();
      const terminal = openTerminal(flags, { home });
      await terminal.waitFor('What shall we call you?');
      terminal.type(`${name}\r16\r`);
      await terminal.waitFor(`What shall we play, ${name}?`);
      await openTerminal(flags, { home }).waitFor(`What shall we play, ${name}?`);
    },
  );

  test('asks again after nonsense, and refuses a five-year-old kindly', async () => {
    const home = tempFolder();
    const terminal = openTerminal(flags, { home });
    await terminal.waitFor('What shall we call you?');
    terminal.type('Ada\r999\r');
    await terminal.waitFor('your age as a number');
    terminal.type('six\r5\r');
    expect(await terminal.exited).toBe(0);
    expect(terminal.screen()).toContain('aged 6 and up');
    expect(filesIn(home)).toEqual({});
  });
});

test('a newcomer is offered the rules, and a returning player is offered Play', async () => {
  const home = tempFolder();
  const terminal = openTerminal('', { home });
  await terminal.waitFor('█▀▀▀▄');
  terminal.type('\r47\r');
  await terminal.waitFor('Exit');
  terminal.press('down', 'enter');
  await terminal.waitFor(/1 .*Rules and story.*\n.*2 .*Play.*\n.*3 .*Back/);
  terminal.type('1');
  await terminal.waitFor('How to play');
  terminal.press('enter');
  await terminal.waitFor('Tab menu');
  expect(Object.values(filesIn(home)).join()).not.toMatch(/"age"|\b47\b/);

  const again = openTerminal('', { home });
  await again.waitFor('Exit');
  again.type('2\r');
  await again.waitFor('Tab menu');
});

test('Exit asks first: any other key stays, and Y says goodbye', async () => {
  const terminal = openTerminal('--guest');
  await terminal.waitFor('Exit');
  terminal.press('end', 'enter');
  await terminal.waitFor('Leave the parlour?');
  terminal.press('enter');
  await terminal.waitFor('What shall we play?');
  terminal.press('end', 'enter');
  terminal.type('Y');
  expect(await terminal.exited).toBe(0);
  expect(terminal.screen()).toContain('Goodbye!');
});

test('a keyboard without Y leaves by its own word for yes', async () => {
  const terminal = openTerminal('--guest --lang ru');
  await terminal.waitFor('█▀▀▀▄');
  terminal.press('end', 'enter');
  terminal.type('д');
  expect(await terminal.exited).toBe(0);
});

test('a guest is asked nothing, reads nothing and stores nothing', async () => {
  const home = tempFolder();
  await run('hangman --guest --category foods', 'e\n/resign\n', { home });
  expect(readdirSync(home)).toEqual([]);
  const { stderr } = await run('resume --guest', '', { home: await playedHome() });
  expect(stderr).toContain('no unfinished game');
});

test('the rules open in mid-game, and the game is there after them', async () => {
  const terminal = openTerminal('hangman --word cat --guest');
  await terminal.waitFor('Tab menu');
  terminal.type('z?');
  await terminal.waitFor('How to play');
  terminal.press('escape');
  await terminal.waitFor('Lives: 6');
});

test('stray keys after the last move leave the outcome, and then one key plays again', async () => {
  const terminal = openTerminal('garden --seed 7 --guest');
  await terminal.waitFor('Tab menu');
  terminal.type('1721334458\r\rq 1');
  await terminal.waitFor('play again');
  terminal.press('tab');
  await terminal.waitFor('Replay');
  terminal.press('tab');
  await terminal.waitFor('Enter play again');
  terminal.press('enter');
  await terminal.waitFor('Tab menu');
});

test('a finished game can be stepped through, and reviewed by the coach', async () => {
  const terminal = openTerminal('hangman --word cat --guest');
  await terminal.waitFor('Tab menu');
  terminal.type('zcat\t3');
  await terminal.waitFor('Hangman: replay');
  terminal.press('home', 'right', 'right', 'left');
  await terminal.waitFor((screen) => screen.includes('Move 1 of 4') && screen.includes('Z is not'));
  terminal.type('c');
  await terminal.waitFor(/Skill \d+ · Luck \d+/);
});

test('a long page scrolls to its end in a small window', async () => {
  const terminal = openTerminal('hangman --word cat --guest', { columns: 40, rows: 12 });
  await terminal.waitFor('Tab menu');
  terminal.type('?');
  expect(await terminal.waitFor('scroll')).not.toContain('seven lives');
  terminal.press('pageDown', 'pageDown', 'pageDown', 'down', 'down');
  await terminal.waitFor('seven lives');
});

test('a long message is read in full with Tab', async () => {
  const terminal = openTerminal('garden --mode sniff --seed 7 --guest', { columns: 40, rows: 12 });
  await terminal.waitFor('Tab menu');
  terminal.type('!');
  await terminal.waitFor('Tab: read on');
  terminal.press('tab');
  expect(await terminal.waitFor('Back to the board')).not.toContain('read on');
});

test('export from the menu writes beside an earlier file, and import reads a typed path', async () => {
  const [cwd, home] = [tempFolder(), await playedHome()];
  for (let times = 0; times < 2; times++) await run('', 'settings\nexport\n', { home, cwd });
  const files = readdirSync(cwd);
  expect(files).toHaveLength(2);

  const terminal = openTerminal('', { cwd });
  await terminal.waitFor('What shall we call you?');
  terminal.type('\r19\r');
  for (const choice of ['More', 'Import a file']) {
    await terminal.waitFor(choice);
    terminal.click(choice);
  }
  terminal.type('nowhere\r');
  await terminal.waitFor('no such file');
  terminal.type('\x15');
  terminal.paste(`'${files[0]}'`);
  terminal.press('enter');
  await terminal.waitFor('Imported 2 new games');
});
