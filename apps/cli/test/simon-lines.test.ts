import { expect, test } from 'vitest';
import { openJson, run, runJson, tempFolder } from './program.ts';
import { openTerminal } from './terminal.ts';

test('a program that repeats view.sequence wins ten levels, with no Start and no clock', async () => {
  const game = await openJson('simon --seed 7 --guest');
  let answer = game.first;
  expect(answer.moves).toEqual(['green', 'red', 'yellow', 'blue']);
  for (let level = 1; level <= 10; level++) {
    expect([answer.status, answer.view.level, answer.view.sequence.length]).toEqual([
      'playing',
      level,
      level,
    ]);
    answer = await game.send(answer.view.sequence.join(' '));
  }
  expect(answer.status).toBe('won');
  expect(answer.view.sequence.join(' ')).toBe(
    'yellow yellow blue red red blue green yellow yellow red',
  );
});

test('nonsense costs nothing, and a wrong colour loses', async () => {
  const answers = await runJson('simon --seed 7 --guest', ['purple', 'yellow red', 'blue']);
  expect(answers.slice(1).map(({ refused, status }) => refused ?? status)).toEqual([
    'colour',
    'too-many',
    'lost',
  ]);
});

test('two players take turns at one prompt', async () => {
  const { stdout } = await run('simon --seed 7 --guest --players 2', 'y\ny\ny y\n2 y b\n');
  expect(stdout).toContain('Player 2: Type the colours in order.');
  expect(stdout).toContain('Player 1 wins!');
});

test('on a terminal, the sequence is erased before it is asked for', async () => {
  const terminal = openTerminal('simon --seed 7 --guest --plain');
  await terminal.waitFor('Simon says: yellow');
  terminal.press('enter');
  expect(await terminal.waitFor('Type the colours')).not.toContain('yellow');
});

test('a timed game from the screen can be finished in lines', async () => {
  const home = tempFolder();
  const timed = openTerminal('simon --seed 7 --levels 2', { home });
  await timed.waitFor('call you');
  timed.type('Ada\r9\r');
  await timed.waitFor('Press Start');
  timed.press('enter');
  await timed.waitFor('Your turn');
  timed.type('a');
  await timed.waitFor('Level 2 of 2');
  timed.kill('SIGKILL');
  await timed.exited;

  const [first, last] = await runJson('resume', ['yellow yellow'], { home });
  expect(first.view).toMatchObject({ level: 2, sequence: ['yellow', 'yellow'], limit: null });
  expect(last.status).toBe('won');
});
